/** What the program prints, and where. */
import cabinet from '../../../assets/slot/cabinet.txt?raw';
import type { Clock } from '../../engine/clock.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import type { Glyph } from '../../machines/sinclair/characters.ts';
import { COLUMNS, glyphsOf, type Printing, type Screen } from '../../machines/sinclair/screen.ts';
import type { Program } from './program.ts';
import { codeOf, dollars, SYMBOLS } from './rules.ts';

export const BALANCE_ROW = 0;
const MESSAGE_ROW = 19;
export const QUESTION_ROW = 21;

const CABINET_ROW = 2;
const WINDOWS = { row: 9, column: 11, pitch: 4 };

const SYMBOLS_A_SPIN = 13;

export const CABINET: readonly Glyph[][] = cabinet.trimEnd().split('\n').map(glyphsOf);

export function draw(program: Program, clock: Clock): Frame {
  return program.computer.screen.draw(clock, passing(program, clock));
}

/** What the running loop shows just now, over what it will leave on the screen. */
function passing(program: Program, clock: Clock): Printing | undefined {
  const { computer, pace, loop } = program;
  if (!loop) return undefined;
  if (loop.name === 'cabinet') {
    const printed = clock.beat(pace.row, loop.since) + 1;
    const unprinted = ' '.repeat((CABINET.length - printed) * COLUMNS);
    return { row: CABINET_ROW + printed, column: 0, glyphs: glyphsOf(unprinted) };
  }
  if (loop.name === 'flash') {
    const isInverse = clock.blink(pace.flash, loop.since - pace.flash);
    return isInverse ? undefined : centred(winLine('YOU WIN', program));
  }
  const passed = clock.beat(Math.round(pace.reel / SYMBOLS_A_SPIN), loop.since);
  const glyphs = [computer.model.graphic(codeOf((passed + 1) % SYMBOLS))];
  return { row: WINDOWS.row, column: columnOf(loop.name), glyphs };
}

export function winLine(words: string, { lastWin }: Program): string {
  return `${words}  PAYS ${dollars(lastWin)}`;
}

export function printCabinet(screen: Screen): void {
  CABINET.forEach((glyphs, index) => screen.print(CABINET_ROW + index, 0, glyphs));
}

/** They are all of the cabinet that a spin changes. */
export function clearWindows(screen: Screen): void {
  screen.print(WINDOWS.row, 0, CABINET[WINDOWS.row - CABINET_ROW] ?? []);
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
