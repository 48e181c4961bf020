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

/** The screen, with the symbols going past a spinning reel's window, or YOU WIN flashing. */
export function draw(program: Program, clock: Clock): Frame {
  const { computer, pace, spinning, flashingSince } = program;
  if (spinning) {
    const passed = clock.beat(Math.round(pace.reel / SYMBOLS_A_SPIN), spinning.since);
    const glyphs = [computer.model.graphic(codeOf((passed + 1) % SYMBOLS))];
    return computer.screen.draw(clock, {
      row: WINDOWS.row,
      column: columnOf(spinning.reel),
      glyphs,
    });
  }
  // Each flash begins in plain video, and ends in the inverse video that is printed.
  const plain = flashingSince !== null && !clock.blink(pace.flash, flashingSince - pace.flash);
  return computer.screen.draw(clock, plain ? centred(winLine('YOU WIN', program)) : undefined);
}

export function winLine(words: string, { lastWin }: Program): string {
  return `${words}  PAYS ${dollars(lastWin)}`;
}

export function printCabinetRow(screen: Screen, index: number): void {
  screen.print(CABINET_ROW + index, 0, CABINET[index] ?? []);
}

export function clearCabinet(screen: Screen): void {
  CABINET.forEach((_, index) => screen.clearRow(CABINET_ROW + index));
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
