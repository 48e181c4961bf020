import { paletteOf } from '../../../machines/atari-st/palette.ts';

export const COLOURS = paletteOf('000 002 114 236 467 777 556 334 773 750 420 700 401 052 031 626');

export const BLACK = 0x0;
export const NAVY = 0x1;
export const BLUE = 0x2;
export const SKY = 0x3;
export const LIGHT_BLUE = 0x4;
export const WHITE = 0x5;
export const LIGHT_GREY = 0x6;
export const DARK_GREY = 0x7;
export const YELLOW = 0x8;
export const GOLD = 0x9;
export const BROWN = 0xa;
export const RED = 0xb;
export const DARK_RED = 0xc;
export const GREEN = 0xd;
export const DARK_GREEN = 0xe;
export const MAGENTA = 0xf;
