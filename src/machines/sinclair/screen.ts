/** The picture of what is in memory, inside its border. */
import type { Clock } from '../../engine/clock.ts';
import { Surface, type Frame } from '../../framebuffer/surface.ts';
import { FLASH, FLASH_TICKS, inkOf, PALETTE, paperOf } from './attributes.ts';
import { CELL, type Glyph } from './characters.ts';
import { addressOf, COLUMNS, PIXEL_ROW, ROWS } from './display-file.ts';
import { ATTRIBUTES, type Memory } from './memory.ts';

const BORDER = { x: 32, y: 24 };
const SIZE = { width: COLUMNS * CELL + 2 * BORDER.x, height: ROWS * CELL + 2 * BORDER.y };

/** Glyphs that are shown from a cell onwards, in place of what is there. */
export interface Overlay {
  cell: number;
  glyphs: readonly Glyph[];
}

/** An index into the palette for each line of the picture. */
export type Border = (y: number) => number;

export class Screen {
  private readonly surface = new Surface(SIZE, PALETTE);

  constructor(private readonly memory: Memory) {}

  draw(clock: Clock, border: Border, overlay?: Overlay): Frame {
    const { memory, surface } = this;
    const { pixels, width, height } = surface;
    for (let y = 0; y < height; y++) pixels.fill(border(y), y * width, (y + 1) * width);
    for (let cell = 0; cell < ROWS * COLUMNS; cell++) {
      const colours = memory.byte(ATTRIBUTES + cell);
      const swapped = (colours & FLASH) !== 0 && !clock.blink(FLASH_TICKS);
      const ink = swapped ? paperOf(colours) : inkOf(colours);
      const paper = swapped ? inkOf(colours) : paperOf(colours);
      const left = BORDER.x + (cell % COLUMNS) * CELL;
      const top = BORDER.y + Math.floor(cell / COLUMNS) * CELL;
      const glyph = overlay?.glyphs[cell - overlay.cell];
      for (let y = 0; y < CELL; y++) {
        const bits = glyph?.[y] ?? memory.byte(addressOf(cell) + y * PIXEL_ROW);
        const start = (top + y) * width + left;
        for (let x = 0; x < CELL; x++) pixels[start + x] = bits & (0x80 >> x) ? ink : paper;
      }
    }
    return surface;
  }
}
