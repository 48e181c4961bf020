/** What the program prints, and where. */
import type { Clock } from '../../engine/clock.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import type { BasicLine } from '../../machines/sinclair/basic.ts';
import { inverse, type Glyph } from '../../machines/sinclair/characters.ts';
import { COLUMNS, glyphsOf, type Printing, type Screen } from '../../machines/sinclair/screen.ts';
import { listingFor } from './listing.ts';
import type { Program } from './program.ts';
import { codeOf, dollars, SYMBOLS } from './rules.ts';

export const BALANCE_ROW = 0;
const MESSAGE_ROW = 19;
export const QUESTION_ROW = 21;

const WINDOWS = { row: 9, column: 11, pitch: 4 };

const SYMBOLS_A_SPIN = 13;

/** A row of the cabinet, and the line that prints it. */
export interface CabinetRow extends Printing {
  line: number;
}

export const CABINET: readonly CabinetRow[] = listingFor('original')
  .filter(({ number }) => number >= 130 && number <= 280)
  .map(cabinetRow);

function cabinetRow({ number, text }: BasicLine): CabinetRow {
  const [, row, column] = /AT (\d+),(\d+)/.exec(text) ?? [];
  const glyphs = [...text.matchAll(/(INVERSE 1;)?"(.*?)"/g)].flatMap(
    ([, isInverse, string = '']) => (isInverse ? glyphsOf(string).map(inverse) : glyphsOf(string)),
  );
  return { line: number, row: Number(row), column: Number(column), glyphs };
}

export function draw(program: Program, clock: Clock): Frame {
  return program.computer.screen.draw(clock, passing(program, clock));
}

/** What the running loop shows just now, over what it will leave on the screen. */
function passing(program: Program, clock: Clock): Printing | undefined {
  const { computer, pace, loop, line } = program;
  const unprinted = line < 120 ? [] : CABINET.slice(1).filter((row) => row.line > line);
  if (unprinted[0]) {
    const glyphs = glyphsOf(' '.repeat(unprinted.length * COLUMNS));
    return { row: unprinted[0].row, column: 0, glyphs };
  }
  if (!loop) return undefined;
  if (loop.name === 'flash') return clock.steady ? undefined : centred(winLine('YOU WIN', program));
  const passed = clock.beat(Math.round(pace.reel / SYMBOLS_A_SPIN), loop.since);
  const glyphs = [computer.model.graphic(codeOf((passed + 1) % SYMBOLS))];
  return { row: WINDOWS.row, column: columnOf(loop.name), glyphs };
}

export function winLine(words: string, { lastWin }: Program): string {
  return `${words.padEnd('YOU WIN'.length)}  PAYS ${dollars(lastWin)}`;
}

export function printCabinet(screen: Screen): void {
  for (const { row, column, glyphs } of CABINET) screen.print(row, column, glyphs);
}

/** They are all of the cabinet that a spin changes. */
export function clearWindows(screen: Screen): void {
  for (const { row, column, glyphs } of CABINET)
    if (row === WINDOWS.row) screen.print(row, column, glyphs);
}

export function printInWindow(screen: Screen, reel: number, glyph: Glyph): void {
  screen.print(WINDOWS.row, columnOf(reel), [glyph]);
}

function columnOf(reel: number): number {
  return WINDOWS.column + reel * WINDOWS.pitch;
}

export function printRow(screen: Screen, row: number, text: string): void {
  screen.clearRow(row);
  screen.print(row, 0, glyphsOf(text));
}

export function printMessage(screen: Screen, text: string): void {
  const { row, column, glyphs } = centred(text);
  screen.clearRow(row);
  screen.print(row, column, glyphs);
}

/** A message, in its place under the cabinet. */
function centred(text: string): Printing {
  const glyphs = glyphsOf(text);
  return { row: MESSAGE_ROW, column: (COLUMNS - glyphs.length) >> 1, glyphs };
}
