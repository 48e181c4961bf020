/** A cell's colours, in one byte: FLASH, BRIGHT, three bits of PAPER and three of INK. */
import { range } from '../../engine/lists.ts';

export const BLACK = 0;
export const WHITE = 7;
export const BRIGHT = 0x40;
export const FLASH = 0x80;

/** Ink and paper change places this often in a flashing cell. */
export const FLASH_TICKS = 16;

const COLOURS = 8;
const [BLUE_BIT, RED_BIT, GREEN_BIT] = [1, 2, 4];

/** The eight colours, then the same eight BRIGHT. */
export const PALETTE = [192, 255].flatMap((level) =>
  range(COLOURS).flatMap((colour) =>
    [RED_BIT, GREEN_BIT, BLUE_BIT].map((bit) => (colour & bit ? level : 0)),
  ),
);

export function attribute(ink: number, paper: number): number {
  return (paper << 3) | ink;
}

/** Indices into `PALETTE`. */
export function inkOf(byte: number): number {
  return (byte & 7) + (byte & BRIGHT ? COLOURS : 0);
}

export function paperOf(byte: number): number {
  return ((byte >> 3) & 7) + (byte & BRIGHT ? COLOURS : 0);
}
