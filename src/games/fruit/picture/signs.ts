/** The signs on each side of the reels. */
import { centreOf, inset } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { BANK_NOTICE, SIGN } from '../layout.ts';
import { isWaiting, type Machine } from '../machine.ts';
import { nextStep, stakeSource, type NextStep } from '../rules.ts';
import { isOver } from '../scorecard.ts';
import { BLACK, PALETTE, PARTS } from './art.ts';

const HOLD_NOW = 'HOLD NOW!';

const ADVICE: Record<NextStep, string> = {
  start: 'PRESS START',
  insert: 'INSERT COIN',
  refill: 'REFILL PURSE',
  collect: 'TAKE BANK',
};

/** What to do next. Holds are no use until something will pay for the game. */
export function advice(machine: Machine): string {
  if (isOver(machine)) return 'THANK YOU';
  if (!isWaiting(machine)) return 'GOOD LUCK!';
  const step = nextStep(machine);
  return step === 'start' && machine.holdOffered ? HOLD_NOW : ADVICE[step];
}

export function drawSigns(surface: Surface, machine: Machine): void {
  const words = advice(machine);
  const lit = words === HOLD_NOW;
  surface.blit(PARTS.get(lit ? 'sign-lit' : 'sign'), SIGN.x, SIGN.y);
  const [font, ink] = lit ? [BOLD, PALETTE.colour('red', 5)] : [SMALL, PALETTE.colour('gold', 13)];
  words.split(' ').forEach((word, line) => {
    const y = SIGN.y + (lit ? 2 : 3) + line * 8;
    font.draw(surface, word, centreOf(SIGN).x, y, { ink, align: 'centre' });
  });
  if (isWaiting(machine) && stakeSource(machine) === 'bank') drawBankNotice(surface);
}

/** It is in START's green, and points up at the bank. */
function drawBankNotice(surface: Surface): void {
  const { x } = centreOf(BANK_NOTICE);
  const paper = PALETTE.colour('green', 12);
  surface.outline(inset(BANK_NOTICE, -1), BLACK);
  surface.fill(BANK_NOTICE, paper);
  for (const rise of [1, 2, 3])
    surface.fill(
      { x: x - 3 + rise, y: BANK_NOTICE.y - rise, width: 7 - 2 * rise, height: 1 },
      paper,
    );
  ['START', 'TAKES', '10p'].forEach((word, line) => {
    const style = { ink: PALETTE.colour('green', 1), align: 'centre' } as const;
    SMALL.draw(surface, word, x, BANK_NOTICE.y + 3 + line * 7, style);
  });
}
