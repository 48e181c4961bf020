/** Puts the game on the screen through another version of the program. The first stays under Recent. */
import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { upToLastSpin, upToNow } from '../../../games/slot/same-luck.ts';
import { amount } from '../../../games/slot/words.ts';
import type { Host } from '../card.ts';

const MENDED = { rules: 'fixed' };

export async function mendLine(host: Host): Promise<void> {
  const run = host.runOnScreen();
  // A double click asks twice.
  if (run?.options.rules !== 'original') return;
  const words = comparison(upToLastSpin(run, {}), upToLastSpin(run, MENDED));
  const mended = upToLastSpin(run, MENDED);
  await playOn(host, mended);
  if (host.playing()?.run === mended) host.notify({ words });
}

export async function switchMachine(host: Host): Promise<void> {
  const run = host.runOnScreen();
  if (!run) return;
  const machine = run.options.machine === 'zx81' ? 'spectrum' : 'zx81';
  await playOn(host, upToNow(run, { machine }));
}

function playOn(host: Host, run: Run): Promise<void> {
  return host.newGame(slot.id, { run, borrowed: host.playing()?.origin.borrowed ?? true });
}

/** Of the two games as the last bet is placed. It plays them out, but gives no result away. */
function comparison(original: Run<SlotView>, mended: Run<SlotView>): string {
  const [had, has] = [original.view().money, mended.view().money];
  if (mended.prompt) return 'The same seed, mended.';
  if (had === has) return 'The same spin, mended.';
  const gain = `Mended, your earlier bets leave ${amount(has)} and not ${amount(had)}.`;
  original.settle();
  mended.settle();
  return original.view().reels.join() === mended.view().reels.join()
    ? gain
    : `${gain} These reels differ, as a win skips line 50’s RND.`;
}
