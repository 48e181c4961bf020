import cabinet from '../../../../assets/fruit/cabinet.txt?raw';
import palette from '../../../../assets/fruit/palette.txt?raw';
import parts from '../../../../assets/fruit/parts.txt?raw';
import symbols from '../../../../assets/fruit/symbols.txt?raw';
import led from '../../../../fonts/led.txt?raw';
import { Font } from '../../../framebuffer/font.ts';
import { RampPalette } from '../../../framebuffer/ramps.ts';
import { Sheet } from '../../../framebuffer/sheet.ts';

export const PALETTE = new RampPalette(palette);
export const CABINET = new Sheet(cabinet, PALETTE.codes);
export const PARTS = new Sheet(parts, PALETTE.codes);
export const SYMBOLS = new Sheet(symbols, PALETTE.codes);
export const LED = new Font(led);

export const BLACK = PALETTE.colour('black');
export const WHITE = PALETTE.colour('white');
