/** Puts the game on the screen through another version of the program. The first stays under Recent. */
import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { upToLastSpin, upToNow } from '../../../games/slot/same-luck.ts';
import { amount } from '../../../games/slot/words.ts';
import type { Host } from '../card.ts';

export async function mendLine(host: Host): Promise<void> {
  const run = host.runOnScreen();
  // A double click asks twice.
  if (run?.options.rules !== 'original') return;
  const mended = upToLastSpin(run, { rules: 'fixed' });
  await playOn(host, mended);
  if (host.runOnScreen()?.game !== slot) return;
  host.notify({ words: comparison(upToLastSpin(run, {}).view(), mended.view()) });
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

/** Of the two games as the last bet is placed, so that it gives nothing away. */
function comparison(original: SlotView, mended: SlotView): string {
  if (mended.bet === null) return 'Line 420 is mended, and the seed is the same.';
  const again = 'Line 420 is mended. Here is your last bet again';
  return mended.money === original.money
    ? `${again}.`
    : `${again}, from ${amount(mended.money)} and not ${amount(original.money)}. ` +
        'A win skips line 50’s RND, so the spin after a new win has other reels.';
}
