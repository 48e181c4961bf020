import backdrops from '../../../../assets/wheel/backdrops.txt?raw';
import parts from '../../../../assets/wheel/parts.txt?raw';
import board from '../../../../fonts/board-10.txt?raw';
import headline from '../../../../fonts/headline-16.txt?raw';
import narrow from '../../../../fonts/narrow-4x7.txt?raw';
import segment from '../../../../fonts/segment-8.txt?raw';
import { Font } from '../../../framebuffer/font.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import { Sheet } from '../../../framebuffer/sheet.ts';
import { CODES } from '../../../machines/atari-st/palette.ts';
import { AccentedFont } from './accents.ts';

export const BACKDROPS = new Sheet(backdrops, CODES);
export const PARTS = new Sheet(parts, CODES);
export const BOARD_FONT = new AccentedFont(new Font(board), 10, 1);
export const TEXT_FONT = new AccentedFont(BOLD, 7);
export const HEADLINE_FONT = new Font(headline);
export const NARROW_FONT = new Font(narrow);
export const SEGMENT_FONT = new Font(segment);
