/** The functions, each with its time in cycles. */
import { CELL, chr, FIRST_BLOCK, FIRST_KEYWORD, FIRST_UDG, SPACE } from '../characters.ts';
import { COSTS } from '../costs.ts';
import { characterAt, COLUMNS, ROWS } from '../display-file.ts';
import { pixelAt } from '../graphics.ts';
import { ATTRIBUTES, SEED, UDG } from '../memory.ts';
import { fail } from '../reports.ts';
import { nextSeed, SEEDS } from '../rnd.ts';
import type { Machine } from './machine.ts';
import { floor, formatNumber, isSmall, unsigned, whole } from './numbers.ts';
import { peek } from './peek.ts';
import * as series from './series.ts';

type Table<Work> = Partial<Record<string, [cost: number, work: Work]>>;

export const OF_NOTHING: Table<(machine: Machine) => number> = {
  RND: [46_000, rnd],
  PI: [2000, () => Math.PI],
};

export const OF_A_NUMBER: Table<(value: number, machine: Machine) => number> = {
  SIN: [146_000, series.sin],
  COS: [150_000, series.cos],
  TAN: [305_000, series.tan],
  ASN: [620_000, series.asn],
  ACS: [625_000, series.acs],
  ATN: [220_000, series.atn],
  LN: [230_000, series.ln],
  EXP: [145_000, series.exp],
  SQR: [394_000, series.sqr],
  INT: [3700, floor],
  SGN: [1600, Math.sign],
  ABS: [1500, Math.abs],
  PEEK: [3400, (address, machine) => peek(machine, whole(address))],
  IN: [3400, (port, { keyboard }) => keyboard.readPort(whole(port))],
};

export const OF_A_STRING: Table<(text: string, machine: Machine) => number> = {
  CODE: [1400, (text) => text.charCodeAt(0) || 0],
  LEN: [1300, (text) => text.length],
  USR: [1700, graphicAddress],
};

export const TO_A_STRING: Table<(value: number, machine: Machine) => string> = {
  CHR$: [5900, character],
  STR$: [12_000, asString],
};

export const OF_A_PLACE: Table<(first: number, second: number, machine: Machine) => number> = {
  POINT: [7200, (x, y, { memory }) => pixelAt(memory, x, y)],
  ATTR: [7200, (row, column, { memory }) => memory.byte(ATTRIBUTES + cellAt(row, column))],
};

/** A number as PRINT and STR$ write it. */
export function written(value: number, machine: Machine): string {
  const text = formatNumber(value);
  machine.time += COSTS.number + COSTS.digit * text.length + (isSmall(value) ? 0 : COSTS.fraction);
  return text;
}

/** `STR$` prints to a string and then opens its channel again, which ends any temporary colours. */
function asString(value: number, machine: Machine): string {
  machine.terminal.open(machine.terminal.channel);
  return written(value, machine);
}

/** `SCREEN$`. */
export function characterOnScreen(row: number, column: number, machine: Machine): string {
  const code = characterAt(machine.memory, cellAt(row, column) % (ROWS * COLUMNS));
  machine.time += COSTS.readingScreen + COSTS.matching * ((code ?? FIRST_BLOCK) - SPACE + 1);
  return code === undefined ? '' : chr(code);
}

function cellAt(row: number, column: number): number {
  return (unsigned(row) % COLUMNS) * COLUMNS + (unsigned(column) % COLUMNS);
}

function rnd({ memory }: Machine): number {
  const seed = nextSeed(memory.word(SEED));
  memory.setWord(SEED, seed);
  return seed / SEEDS;
}

function character(value: number, { model }: Machine): string {
  const code = whole(value, 0xff);
  const isOwn = code >= FIRST_BLOCK && code < FIRST_BLOCK + model.ownGraphics;
  return chr(isOwn ? code - FIRST_BLOCK + FIRST_UDG : code);
}

function graphicAddress(text: string, { memory }: Machine): number {
  const code = /^[a-u]$/i.test(text)
    ? FIRST_UDG + (text.charCodeAt(0) & 31) - 1
    : text.charCodeAt(0);
  if (text.length !== 1 || code < FIRST_UDG || code >= FIRST_KEYWORD) fail('A');
  return memory.word(UDG) + CELL * (code - FIRST_UDG);
}
