/** The machines' characters, each as eight rows of eight bits with the leftmost pixel highest. */
import shapes from '../../../fonts/sinclair-8x8.txt?raw';
import { range } from '../../engine/lists.ts';
import { Font } from '../../framebuffer/font.ts';
import { CLEAR } from '../../framebuffer/sprite.ts';

export type Glyph = readonly number[];

export const CELL = 8;

const FONT = new Font(shapes);

/** Unicode's quarter blocks, in the order of the Spectrum's characters 128 to 143. */
export const BLOCKS = ' ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█';
export const FIRST_BLOCK = 128;

/** The ZX81's characters 0 to 7. Adding 128 to any of its codes inverts the character. */
const ZX81_BLOCKS = ' ▘▝▀▖▌▞▛';
const ZX81_INVERSE = 128;

const CHEQUER = [0xaa, 0x55, 0xaa, 0x55];
const EMPTY = [0, 0, 0, 0];
const ZX81_GREYS = [
  [...CHEQUER, ...CHEQUER],
  [...EMPTY, ...CHEQUER],
  [...CHEQUER, ...EMPTY],
];

const glyphs = new Map<string, Glyph>();

/** A letter, digit, mark or quarter block. Both machines have all of these. */
export function glyphOf(character: string): Glyph {
  let glyph = glyphs.get(character);
  if (!glyph) {
    glyph = BLOCKS.includes(character) ? block(BLOCKS.indexOf(character)) : letter(character);
    glyphs.set(character, glyph);
  }
  return glyph;
}

export function inverse(glyph: Glyph): Glyph {
  return glyph.map((row) => row ^ 0xff);
}

/** `CHR$` on the Spectrum, for its graphics. */
export function spectrumGraphic(code: number): Glyph {
  return glyphOf(BLOCKS[code - FIRST_BLOCK] ?? '?');
}

/** `CHR$` on the ZX81, for its graphics. */
export function zx81Graphic(code: number): Glyph {
  if (code >= ZX81_INVERSE) return inverse(zx81Graphic(code - ZX81_INVERSE));
  return ZX81_GREYS[code - ZX81_BLOCKS.length] ?? glyphOf(ZX81_BLOCKS[code] ?? '?');
}

/** From bit 0: top right, top left, bottom right, bottom left. */
function block(quarters: number): Glyph {
  return range(CELL).map((row) => {
    const pair = row < CELL / 2 ? quarters : quarters >> 2;
    return (pair & 1 ? 0x0f : 0) | (pair & 2 ? 0xf0 : 0);
  });
}

function letter(character: string): Glyph {
  const { pixels } = FONT.glyph(character);
  return range(CELL).map((row) =>
    pixels
      .subarray(row * CELL, (row + 1) * CELL)
      .reduce((bits, pixel) => (bits << 1) | Number(pixel !== CLEAR), 0),
  );
}
