/** What the program prints, and where. */
import cabinet from '../../../assets/slot/cabinet.txt?raw';
import type { Clock } from '../../engine/clock.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import type { Glyph } from '../../machines/sinclair/characters.ts';
import { COLUMNS, glyphsOf, type Screen } from '../../machines/sinclair/screen.ts';
import type { Program } from './program.ts';
import { codeOf, SYMBOLS } from './rules.ts';

export const BALANCE_ROW = 0;
export const MESSAGE_ROW = 19;
export const QUESTION_ROW = 21;

const CABINET_ROW = 2;
const WINDOWS = { row: 9, column: 11, pitch: 4 };

const SYMBOLS_A_SPIN = 13;

export const CABINET: readonly Glyph[][] = cabinet.trimEnd().split('\n').map(glyphsOf);

/** The screen, with the symbols going past the window of a reel that is spinning. */
export function draw({ computer, pace, spinning }: Program, clock: Clock): Frame {
  if (!spinning) return computer.screen.draw(clock);
  const passed = clock.beat(Math.round(pace.reel / SYMBOLS_A_SPIN), spinning.since);
  const glyph = computer.model.graphic(codeOf((passed + 1) % SYMBOLS));
  return computer.screen.draw(clock, { row: WINDOWS.row, column: columnOf(spinning.reel), glyph });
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

/** Centred under the cabinet. */
export function printMessage(screen: Screen, text: string): void {
  const glyphs = glyphsOf(text);
  screen.clearRow(MESSAGE_ROW);
  screen.print(MESSAGE_ROW, (COLUMNS - glyphs.length) >> 1, glyphs);
}
