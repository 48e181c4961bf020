/** Mends line 420 before the player's eyes. The game that it began from stays under Recent. */
import type { Run } from '../../../engine/run.ts';
import { sessionOf } from '../../../engine/session.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { mendingOf } from '../../../games/slot/mending.ts';
import { upToLastSpin } from '../../../games/slot/same-luck.ts';
import { amount } from '../../../games/slot/words.ts';
import type { GameHost } from '../card.ts';

/** Before each key, and before each of the moves that change the whole screen. */
const [KEY_MS, LOOK_MS] = [70, 900];

export async function mendIt(host: GameHost): Promise<void> {
  if (host.run.options.machine === 'zx81') return goOnFixed(host);
  const { run, moves } = await host.slowly(mendingOf(host.run));
  await host.playOn(run);
  for (const [index, action] of moves.entries()) {
    const count = run.moves.length;
    const isTyping = [action, moves[index - 1]].every((each) => /^key:.$/.test(each ?? ''));
    await new Promise((resolve) => setTimeout(resolve, isTyping ? KEY_MS : LOOK_MS));
    // The player may have taken the keys back.
    if (run.moves.length !== count || !sessionOf(run).press(action)) return;
  }
}

/** The ZX81 has no BREAK, so the same bets are played under the fixed rules. */
async function goOnFixed(host: GameHost): Promise<void> {
  const { run } = host;
  const mended = (): Run<SlotView> => upToLastSpin(run, { rules: 'fixed' });
  const words = comparison(upToLastSpin(run, {}), mended());
  await host.playOn(mended());
  host.notify({ words });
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
