/** What the program prints, and where. */
import cabinet from '../../../assets/slot/cabinet.txt?raw';
import type { Glyph } from '../../machines/sinclair/characters.ts';
import { COLUMNS, glyphsOf, type Screen } from '../../machines/sinclair/screen.ts';

export const BALANCE_ROW = 0;
export const MESSAGE_ROW = 19;
export const QUESTION_ROW = 21;

const CABINET_ROW = 2;
const WINDOWS = { row: 9, column: 11, pitch: 4 };

export const CABINET: readonly Glyph[][] = cabinet.trimEnd().split('\n').map(glyphsOf);

export function printCabinetRow(screen: Screen, index: number): void {
  screen.print(CABINET_ROW + index, 0, CABINET[index] ?? []);
}

export function clearCabinet(screen: Screen): void {
  CABINET.forEach((_, index) => screen.clearRow(CABINET_ROW + index));
}

export function printInWindow(screen: Screen, reel: number, glyph: Glyph): void {
  screen.print(WINDOWS.row, WINDOWS.column + reel * WINDOWS.pitch, [glyph]);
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
