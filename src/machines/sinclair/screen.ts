import type { Clock } from '../../engine/clock.ts';
import { Surface, type Frame } from '../../framebuffer/surface.ts';
import { FLASH, FLASH_TICKS, inkOf, PALETTE, paperOf } from './attributes.ts';
import { CELL, glyphOf, inverse, type Glyph } from './characters.ts';

export const COLUMNS = 32;
export const ROWS = 24;

const BORDER = { x: 32, y: 24 };
const SIZE = { width: COLUMNS * CELL + 2 * BORDER.x, height: ROWS * CELL + 2 * BORDER.y };
const SPACE = glyphOf(' ');

export interface Printing {
  row: number;
  column: number;
  glyphs: readonly Glyph[];
}

/** Text as a listing writes it, where `%` puts the next character in inverse video. */
export function glyphsOf(text: string): Glyph[] {
  const glyphs: Glyph[] = [];
  for (let index = 0; index < text.length; index++) {
    glyphs.push(
      text[index] === '%' ? inverse(glyphOf(text.charAt(++index))) : glyphOf(text.charAt(index)),
    );
  }
  return glyphs;
}

/**
 * 32 by 24 cells in a border. Each is one bit a pixel and one attribute, as on the machine, so no
 * cell can show three colours.
 */
export class Screen {
  /** An index into the palette. */
  border: number;

  private readonly glyphs = new Array<Glyph>(ROWS * COLUMNS).fill(SPACE);
  private readonly attributes = new Uint8Array(ROWS * COLUMNS);
  private readonly surface = new Surface(SIZE, PALETTE);

  constructor(private readonly colours: number) {
    this.attributes.fill(colours);
    this.border = paperOf(colours);
  }

  /** `PRINT AT`. Whatever would pass the end of the row is dropped. */
  print(row: number, column: number, glyphs: readonly Glyph[], colours = this.colours): void {
    const start = row * COLUMNS + column;
    for (let offset = 0; offset < glyphs.length && column + offset < COLUMNS; offset++) {
      this.glyphs[start + offset] = glyphs[offset] ?? SPACE;
      this.attributes[start + offset] = colours;
    }
  }

  clearRow(row: number): void {
    this.glyphs.fill(SPACE, row * COLUMNS, (row + 1) * COLUMNS);
    this.attributes.fill(this.colours, row * COLUMNS, (row + 1) * COLUMNS);
  }

  /** `passing` is what a running loop has printed over the screen just now. */
  draw(clock: Clock, passing?: Printing): Frame {
    const { surface } = this;
    const passingCell = passing ? passing.row * COLUMNS + passing.column : 0;
    surface.clear(this.border);
    this.attributes.forEach((colours, cell) => {
      const swapped = (colours & FLASH) !== 0 && !clock.blink(FLASH_TICKS);
      const ink = swapped ? paperOf(colours) : inkOf(colours);
      const paper = swapped ? inkOf(colours) : paperOf(colours);
      const x = BORDER.x + (cell % COLUMNS) * CELL;
      const y = BORDER.y + Math.floor(cell / COLUMNS) * CELL;
      const glyph = passing?.glyphs[cell - passingCell] ?? this.glyphs[cell];
      glyph?.forEach((bits, row) => {
        const start = (y + row) * SIZE.width + x;
        for (let bit = 0; bit < CELL; bit++) {
          surface.pixels[start + bit] = bits & (0x80 >> bit) ? ink : paper;
        }
      });
    });
    return surface;
  }
}
