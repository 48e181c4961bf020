/** Puts the game on the screen through another version of the program. The first stays under Recent. */
import type { Run } from '../../../engine/run.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { upToLastSpin, upToNow } from '../../../games/slot/same-luck.ts';
import { amount } from '../../../games/slot/words.ts';
import type { GameHost } from '../card.ts';

const MENDED = { rules: 'fixed' };

export async function mendLine(host: GameHost): Promise<void> {
  const { run } = host;
  const words = comparison(upToLastSpin(run, {}), upToLastSpin(run, MENDED));
  await host.playOn(upToLastSpin(run, MENDED));
  host.notify({ words });
}

export async function switchMachine(host: GameHost): Promise<void> {
  const { run } = host;
  const machine = run.options.machine === 'zx81' ? 'spectrum' : 'zx81';
  await host.playOn(upToNow(run, { machine }));
}

/** Of the two games as the last bet is placed. It plays them out, but gives no result away. */
function comparison(original: Run<SlotView>, mended: Run<SlotView>): string {
  const [had, has] = [original.view().money, mended.view().money];
  if (mended.prompt) return 'The same seed, mended.';
  original.settle();
  mended.settle();
  const isSameSpin = original.view().reels.join() === mended.view().reels.join();
  if (had === has && isSameSpin) return 'The same spin, mended.';
  const gain =
    had === has
      ? 'The same bets, mended.'
      : `Mended, your earlier bets leave ${amount(has)} and not ${amount(had)}.`;
  return isSameSpin ? gain : `${gain} These reels differ, as a win skips line 50’s RND.`;
}
