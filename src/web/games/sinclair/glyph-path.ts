import { range } from '../../../engine/lists.ts';
import { CELL, type Glyph } from '../../../machines/sinclair/characters.ts';

/** A row of characters as an SVG path, at one unit a pixel. */
export function glyphPath(glyphs: readonly Glyph[]): string {
  return glyphs
    .flatMap((glyph, column) =>
      glyph.flatMap((bits, y) =>
        range(CELL).map((x) => (bits & (0x80 >> x) ? `M${column * CELL + x} ${y}h1v1h-1z` : '')),
      ),
    )
    .join('');
}
