import type { ColourCodes } from '../../framebuffer/sheet.ts';

/** Sixteen of the ST's 512 colours. Colour 0 is also the border's. */
export interface Palette {
  bytes: number[];
  /** Where GEM finds its paper and its ink. */
  white: number;
  black: number;
}

const BRIGHTEST = 7;

/** From sixteen triples of levels, such as `700` for red. */
export function paletteOf(levels: string): Palette {
  const colours = levels.split(' ');
  return {
    bytes: Array.from(colours.join(''), (level) => Math.round((Number(level) * 255) / BRIGHTEST)),
    white: colours.indexOf('777'),
    black: colours.indexOf('000'),
  };
}

export const DESKTOP = paletteOf('777 700 070 770 007 707 077 555 333 733 373 773 337 737 377 000');

/** In the ST's art, a pixel is its colour's number in hexadecimal. */
export const CODES: ColourCodes = new Map(
  Array.from('0123456789abcdef', (code, colour) => [code, colour]),
);

export const DESKTOP_GREEN = 2;
