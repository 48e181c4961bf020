/**
 * The machines' characters. Text inside the machine is a string of their codes, 0 to 255, and a
 * glyph is eight rows of eight bits with the leftmost pixel highest.
 */
import shapes from '../../../fonts/sinclair-8x8.txt?raw';
import { at, range } from '../../engine/lists.ts';
import { Font } from '../../framebuffer/font.ts';
import { CLEAR } from '../../framebuffer/sprite.ts';

export type Glyph = readonly number[];

export const CELL = 8;

/** Each of the six colour controls takes one more code, and AT and TAB take two. */
export const [INK, PAPER, FLASH, BRIGHT, INVERSE, OVER, AT, TAB] = [16, 17, 18, 19, 20, 21, 22, 23];
export const [COMMA, BACKSPACE, ENTER, SPACE] = [6, 8, 13, 32];
export const [FIRST_BLOCK, FIRST_UDG, FIRST_KEYWORD] = [128, 144, 165];

/** Unicode's quarter blocks, in the order of the Spectrum's characters 128 to 143. */
export const BLOCKS = ' ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█';

/** The two places where the character set leaves ASCII. */
const [POUND, COPYRIGHT] = [96, 127];

const FONT = new Font(shapes);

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

export const chr = String.fromCharCode;

/** For codes from 32 up to the user-defined graphics. */
export function unicodeOf(code: number): string {
  if (code >= FIRST_BLOCK) return at(BLOCKS, code - FIRST_BLOCK);
  return code === POUND ? '£' : code === COPYRIGHT ? '©' : chr(code);
}

/** Nothing, for a character that the machine lacks. */
export function codeOf(character: string): number | undefined {
  if (/^[ -~]$/.test(character)) return character.charCodeAt(0);
  if (/^[▀-▟]$/.test(character) && BLOCKS.includes(character))
    return FIRST_BLOCK + BLOCKS.indexOf(character);
  return character === '£' ? POUND : character === '©' ? COPYRIGHT : undefined;
}

export function operandsOf(control: number): number {
  return control === AT || control === TAB ? 2 : Number(control >= INK && control <= OVER);
}

/** A letter, digit, mark or quarter block, in Unicode. */
export function glyphOf(character: string): Glyph {
  let glyph = glyphs.get(character);
  if (!glyph) {
    const quarters = BLOCKS.indexOf(character);
    glyph = quarters < 0 ? letter(character) : range(CELL).map((row) => blockRow(quarters, row));
    glyphs.set(character, glyph);
  }
  return glyph;
}

export function inverse(glyph: Glyph): Glyph {
  return glyph.map((row) => row ^ 0xff);
}

/** `CHR$` on the Spectrum, for its graphics. */
export function spectrumGraphic(code: number): Glyph {
  return glyphOf(unicodeOf(code));
}

/** `CHR$` on the ZX81, for its graphics. */
export function zx81Graphic(code: number): Glyph {
  if (code >= ZX81_INVERSE) return inverse(zx81Graphic(code - ZX81_INVERSE));
  return ZX81_GREYS[code - ZX81_BLOCKS.length] ?? glyphOf(ZX81_BLOCKS[code] ?? '?');
}

/** The quarters are, from bit 0: top right, top left, bottom right, bottom left. */
export function blockRow(quarters: number, row: number): number {
  const pair = row < CELL / 2 ? quarters : quarters >> 2;
  return (pair & 1 ? 0x0f : 0) | (pair & 2 ? 0xf0 : 0);
}

function letter(character: string): Glyph {
  const { pixels } = FONT.glyph(character);
  return range(CELL).map((row) =>
    pixels
      .subarray(row * CELL, (row + 1) * CELL)
      .reduce((bits, pixel) => (bits << 1) | Number(pixel !== CLEAR), 0),
  );
}
