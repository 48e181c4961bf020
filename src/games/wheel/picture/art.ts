import backdrops from '../../../../assets/wheel/backdrops.txt?raw';
import parts from '../../../../assets/wheel/parts.txt?raw';
import board from '../../../../fonts/board-10.txt?raw';
import headline from '../../../../fonts/headline-16.txt?raw';
import segment from '../../../../fonts/segment-8.txt?raw';
import { Font } from '../../../framebuffer/font.ts';
import { Sheet } from '../../../framebuffer/sheet.ts';
import { CODES } from '../../../machines/atari-st/palette.ts';

export const BACKDROPS = new Sheet(backdrops, CODES);
export const PARTS = new Sheet(parts, CODES);
export const BOARD_FONT = new Font(board);
export const HEADLINE_FONT = new Font(headline);
export const SEGMENT_FONT = new Font(segment);
