/** The statements that print, and INPUT. */
import { AT, chr, COMMA, ENTER, INK, TAB } from '../../characters.ts';
import { keepColours, resetColours, setColour } from '../../colours.ts';
import { COSTS } from '../../costs.ts';
import { ROWS } from '../../display-file.ts';
import type { Keyword } from '../../keywords.ts';
import { E_PPC, wordText } from '../../memory.ts';
import { fail } from '../../reports.ts';
import type { Channel } from '../../terminal.ts';
import { expression, string } from '../expressions.ts';
import { written } from '../functions.ts';
import { listed } from '../line-text.ts';
import type { Machine } from '../machine.ts';
import { unsigned } from '../numbers.ts';
import type { Scanner } from '../scanner.ts';
import { assigning } from './assignment.ts';
import { integer, optionalInteger, twoNumbers } from './reader.ts';
import type { Reader, Readers, Step } from './reader.ts';

/** In the order of their controls. */
const COLOURS: readonly string[] = ['INK', 'PAPER', 'FLASH', 'BRIGHT', 'INVERSE', 'OVER'];

const SEPARATORS: Partial<Record<string, string>> = { ';': '', ',': chr(COMMA), "'": chr(ENTER) };

const [KEYBOARD, SCREEN, PRINTER, LAST_STREAM] = [1, 2, 3, 15];
const CHANNELS: Partial<Record<string, Channel>> = { k: 'lower', s: 'upper', p: 'printer' };
const USUAL_CHANNELS: readonly Channel[] = ['lower', 'lower', 'upper', 'printer'];

export const PRINTING: Readers = {
  PRINT: print(SCREEN),
  LPRINT: print(PRINTER),
  LIST: list(SCREEN),
  LLIST: list(PRINTER),
  COPY: () => [],
  CLS: (_, machine) => () => clearScreen(machine),
  INK: permanent('INK'),
  PAPER: permanent('PAPER'),
  FLASH: permanent('FLASH'),
  BRIGHT: permanent('BRIGHT'),
  INVERSE: permanent('INVERSE'),
  OVER: permanent('OVER'),
  INPUT(scanner, machine) {
    const { terminal } = machine;
    const open = (): void => {
      terminal.clearLower();
      machine.openStream(KEYBOARD);
    };
    const close = (): void => {
      terminal.countScrolls();
      terminal.clearLower();
    };
    scanner.cost += 4 * COSTS.clearing;
    return [open, ...items(scanner, inputItem).steps, close];
  },
  'OPEN #'(scanner, machine) {
    const stream = streamNumber(scanner);
    scanner.expect(',');
    const name = string(scanner);
    return () => {
      const number = stream();
      machine.streams[number] = CHANNELS[name().toLowerCase().replace(/..+/s, '')] ?? fail('F');
    };
  },
  'CLOSE #'(scanner, machine) {
    const stream = streamNumber(scanner);
    return () => {
      const number = stream();
      machine.streams[number] = USUAL_CHANNELS[number];
    };
  },
};

export function clearScreen(machine: Machine): void {
  machine.terminal.clear();
  machine.unsaid = '';
  machine.time += ROWS * COSTS.clearing;
}

/** A colour that lasts for the statement, if one stands here. */
export function colourItem(scanner: Scanner): Step | undefined {
  const keyword = scanner.next;
  if (!COLOURS.includes(keyword)) return undefined;
  scanner.advance();
  return colour(scanner, keyword);
}

function colour(scanner: Scanner, keyword: string): Step {
  const [control, value] = [INK + COLOURS.indexOf(keyword), integer(scanner, 0xff)];
  scanner.cost += 2 * COSTS.control;
  return () => setColour(scanner.machine.memory, control, value());
}

function permanent(keyword: Keyword): Reader {
  return (scanner, { memory }) => {
    const set = colour(scanner, keyword);
    return () => {
      resetColours(memory, false);
      set();
      keepColours(memory);
    };
  };
}

function print(stream: number): Reader {
  return (scanner, machine) => {
    scanner.cost += COSTS.opening;
    return [() => machine.openStream(stream), ...printItems(scanner)];
  };
}

function printItems(scanner: Scanner): Step[] {
  const { steps, endsOpen } = items(scanner, printItem);
  return endsOpen ? steps : [...steps, () => scanner.machine.print(chr(ENTER))];
}

/** `endsOpen` tells whether the last thing was a separator. */
function items(
  scanner: Scanner,
  item: (scanner: Scanner) => Step[],
): { steps: Step[]; endsOpen: boolean } {
  const steps: Step[] = [];
  let last: 'item' | 'separator' | undefined;
  while (!scanner.isAtEnd && scanner.next !== ')') {
    const separator = SEPARATORS[scanner.next];
    if (separator === undefined && last === 'item') break;
    if (separator === undefined) steps.push(...item(scanner));
    else scanner.advance();
    if (separator) steps.push(() => scanner.machine.print(separator));
    last = separator === undefined ? 'item' : 'separator';
  }
  return { steps, endsOpen: last === 'separator' };
}

function printItem(scanner: Scanner): Step[] {
  const { machine } = scanner;
  const coloured = colourItem(scanner);
  if (coloured) return [coloured];
  if (scanner.takes('#')) {
    const stream = streamNumber(scanner);
    return [() => machine.openStream(stream())];
  }
  if (scanner.takes('AT')) {
    const [row, column] = twoNumbers(scanner);
    return [() => machine.print(chr(AT, unsigned(row()), unsigned(column())))];
  }
  if (scanner.takes('TAB')) {
    const column = integer(scanner);
    return [() => machine.print(chr(TAB) + wordText(column()))];
  }
  const { kind, value } = expression(scanner);
  if (kind === 'string') return [() => machine.print(value())];
  return [() => machine.print(written(value(), machine))];
}

function inputItem(scanner: Scanner): Step[] {
  const { machine } = scanner;
  if (scanner.takes('(')) {
    const { steps } = items(scanner, printItem);
    scanner.expect(')');
    return steps;
  }
  const isLine = scanner.takes('LINE');
  if (!isLine && !scanner.isAtLetter) return printItem(scanner);
  const { kind, step } = assigning(scanner, () => machine.answer ?? fail('C'));
  if (isLine && kind !== 'string') scanner.refuse();
  const ask = (): void => {
    if (machine.terminal.channel !== 'lower') fail('J');
    machine.wait = { kind: 'input', entry: isLine ? 'line' : kind };
  };
  return [ask, step];
}

function streamNumber(scanner: Scanner): () => number {
  const value = integer(scanner, 0xff);
  return () => {
    const number = value();
    return number > LAST_STREAM ? fail('O') : number;
  };
}

function list(usual: number): Reader {
  return (scanner, machine) => {
    const hasStream = scanner.takes('#');
    const stream = hasStream ? streamNumber(scanner) : () => usual;
    if (hasStream && !scanner.isAtEnd && !scanner.takes(';')) scanner.expect(',');
    const first = optionalInteger(scanner);
    return () => {
      machine.openStream(stream());
      const current = first() & 0x3fff;
      machine.memory.setWord(E_PPC, current);
      if (machine.terminal.channel === 'printer') return;
      const lines = machine.program.lines.slice(machine.program.from(current)?.index ?? Infinity);
      machine.print(lines.map((line) => listed(line, current)).join(''));
    };
  };
}
