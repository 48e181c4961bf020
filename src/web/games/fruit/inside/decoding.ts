/** How the original got from a reel's picture to a win. It knows only what the screen shows. */
import { FRAMES_PER_SYMBOL } from '../../../../framebuffer/reel-strip.ts';
import { winFor } from '../../../../games/fruit/rules.ts';
import type { FruitView } from '../../../../games/fruit/view.ts';
import { amount } from '../../../../games/fruit/words.ts';

export type ReelView = FruitView['reels'][number];

/** The name of the original's object for a strip. */
export function objectName(strip: number): string {
  return `Fruits #${strip}`;
}

/** A reel's alterable value A, from 0 to 7. */
export function valueOf({ frame }: ReelView): number {
  return Math.floor(frame / FRAMES_PER_SYMBOL);
}

/** What comes of comparing the three markers. */
export function verdictOn({ reels, lastWin, games }: FruitView): string {
  const line = reels.flatMap(({ fruit }) => fruit ?? []);
  if (line.length < reels.length) return 'Waiting for the reels.';
  const win = winFor(line);
  if (!win) return games > 0 ? 'None match: no win.' : 'None match.';
  const matching = win.count === 3 ? 'All three match' : 'Two match';
  // A match is unpaid before the first game, and during one in which every reel is held.
  return lastWin > 0 ? `${matching}: ${amount(lastWin)}.` : `${matching}.`;
}
