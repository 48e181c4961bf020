import { Sheet } from './sheet.ts';
import type { Sprite } from './sprite.ts';
import type { Paint, Surface } from './surface.ts';

export interface TextStyle {
  ink: Paint;
  /** Which part of the text stands at `x`. */
  align?: 'left' | 'centre' | 'right';
  shadow?: Paint;
  outline?: Paint;
}

const INK = new Map([['#', 1]]);

/**
 * A sheet of glyphs, each named by its character (the space by `space`). A glyph's width is its
 * advance, so it ends in an empty column.
 */
export class Font {
  private readonly glyphs: Sheet;

  constructor(text: string) {
    this.glyphs = new Sheet(text, INK);
  }

  has(character: string): boolean {
    return this.glyphs.has(character);
  }

  /** A character that the font lacks is shown as a question mark. */
  glyph(character: string): Sprite {
    const name = character === ' ' ? 'space' : character;
    return this.glyphs.get(this.glyphs.has(name) ? name : '?');
  }

  /** The width of the ink, without the last glyph's empty column. */
  width(text: string): number {
    let width = -1;
    for (const character of text) width += this.glyph(character).width;
    return width;
  }

  draw(surface: Surface, text: string, x: number, y: number, style: TextStyle): void {
    const { ink, align = 'left', shadow, outline } = style;
    const width = this.width(text);
    const left = x - { left: 0, centre: Math.floor(width / 2), right: width }[align];
    if (outline !== undefined) {
      for (const across of [-1, 0, 1]) {
        for (const down of [-1, 0, 1]) this.stamp(surface, text, left + across, y + down, outline);
      }
    }
    if (shadow !== undefined) this.stamp(surface, text, left + 1, y + 1, shadow);
    this.stamp(surface, text, left, y, ink);
  }

  private stamp(surface: Surface, text: string, x: number, y: number, paint: Paint): void {
    for (const character of text) {
      const glyph = this.glyph(character);
      surface.blit(glyph, x, y, paint);
      x += glyph.width;
    }
  }
}
