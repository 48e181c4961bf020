/** The fonts that more than one machine uses. */
import bold from '../../fonts/bold-8x8.txt?raw';
import small from '../../fonts/small-6x6.txt?raw';
import { Font } from './font.ts';

export const BOLD = new Font(bold);
export const SMALL = new Font(small);
