/** The credit light, and the three displays of money. */
import type { Area } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { BANK_DISPLAY, PURSE_DISPLAY, WIN_DISPLAY } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { abbreviations, amount } from '../words.ts';
import { LED, PALETTE } from './art.ts';

const CREDIT_LIGHT = { x: 152, y: 5 };
const MARGIN = 2;

export function drawDisplays(surface: Surface, { credits, bank, purse, lastWin }: Machine): void {
  BOLD.draw(surface, String(credits), CREDIT_LIGHT.x, CREDIT_LIGHT.y, {
    align: 'centre',
    ink: (_, y) => PALETTE.colour('lemon', 11 - ((y - CREDIT_LIGHT.y) >> 1)),
  });
  drawAmount(surface, BANK_DISPLAY, abbreviations(bank), 'green');
  drawAmount(surface, PURSE_DISPLAY, abbreviations(purse), 'green');
  if (lastWin) drawAmount(surface, WIN_DISPLAY, [amount(lastWin.pence)], 'red');
}

/** Shows the first of the wordings that fits. */
function drawAmount(surface: Surface, display: Area, wordings: string[], ramp: string): void {
  const text = wordings.find((wording) => LED.width(wording) <= display.width - 2 * MARGIN) ?? '';
  LED.draw(surface, text, display.x + display.width - MARGIN, display.y + 3, {
    align: 'right',
    ink: PALETTE.colour(ramp, 11),
    outline: PALETTE.colour(ramp, 1),
  });
}
