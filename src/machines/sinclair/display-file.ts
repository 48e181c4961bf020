/** The screen as it is in memory: 32 by 24 cells, each with one bit a pixel and one attribute. */
import { range } from '../../engine/lists.ts';
import { blockRow, CELL, FIRST_BLOCK, SPACE, unicodeOf } from './characters.ts';
import { ATTRIBUTES, CHARS, DISPLAY, type Memory } from './memory.ts';

export const COLUMNS = 32;
export const ROWS = 24;

/** From one row of a cell's pixels to the next. */
export const PIXEL_ROW = 256;

/** Cells are numbered across and then down. This is where one's top row of pixels is. */
export function addressOf(cell: number): number {
  return DISPLAY + ((cell >> 8) << 11) + (cell & 0xff);
}

/** From a cell to the end of the screen. */
export function clearFrom({ bytes }: Memory, first: number, colours: number): void {
  for (let cell = first; cell < ROWS * COLUMNS; cell = (cell | 0xff) + 1) {
    const [start, end] = [addressOf(cell), addressOf(cell | 0xff) + 1];
    if (end - start === PIXEL_ROW) bytes.fill(0, start, start + CELL * PIXEL_ROW);
    else for (let y = 0; y < CELL; y++) bytes.fill(0, start + y * PIXEL_ROW, end + y * PIXEL_ROW);
  }
  bytes.fill(colours, ATTRIBUTES + first, ATTRIBUTES + ROWS * COLUMNS);
}

/** Moves everything below a row up by one, over that row. */
export function scrollTo(memory: Memory, top: number, colours: number): void {
  const { bytes } = memory;
  for (let cell = top * COLUMNS; cell < (ROWS - 1) * COLUMNS;) {
    // Within a third of the screen, the rows follow one another in memory.
    const length = PIXEL_ROW - ((cell + COLUMNS) & 0xff);
    const run = length === PIXEL_ROW ? COLUMNS : length;
    const [to, from] = [addressOf(cell), addressOf(cell + COLUMNS)];
    for (let y = 0; y < CELL * PIXEL_ROW; y += PIXEL_ROW)
      bytes.copyWithin(to + y, from + y, from + y + run);
    cell += run;
  }
  const start = ATTRIBUTES + top * COLUMNS;
  bytes.copyWithin(start, start + COLUMNS, ATTRIBUTES + ROWS * COLUMNS);
  clearFrom(memory, (ROWS - 1) * COLUMNS, colours);
}

/** `SCREEN$`: the code whose glyph a cell shows, plain or inverse. */
export function characterAt(memory: Memory, cell: number): number | undefined {
  const [address, font] = [addressOf(cell), memory.word(CHARS)];
  for (let code = SPACE; code < FIRST_BLOCK; code++) {
    const glyph = font + code * CELL;
    const inversion = memory.byte(glyph) ^ memory.byte(address);
    if (inversion !== 0 && inversion !== 0xff) continue;
    let y = 1;
    while (
      y < CELL &&
      (memory.byte(glyph + y) ^ memory.byte(address + y * PIXEL_ROW)) === inversion
    )
      y++;
    if (y === CELL) return code;
  }
  return undefined;
}

/** The 24 rows in Unicode, with `▒` for a cell that is neither a character nor a block graphic. */
export function screenText(memory: Memory): string[] {
  return range(ROWS).map((row) => {
    let text = '';
    for (let cell = row * COLUMNS; text.length < COLUMNS; cell++) {
      const code = blockAt(memory, cell) ?? characterAt(memory, cell);
      text += code === undefined ? '▒' : unicodeOf(code);
    }
    return text;
  });
}

function blockAt(memory: Memory, cell: number): number | undefined {
  const address = addressOf(cell);
  const pairAt = (y: number): number => (memory.byte(address + y * PIXEL_ROW) >> 3) & 3;
  const quarters = pairAt(0) | (pairAt(CELL - 1) << 2);
  for (let y = 0; y < CELL; y++)
    if (memory.byte(address + y * PIXEL_ROW) !== blockRow(quarters, y)) return undefined;
  return FIRST_BLOCK + quarters;
}
