import type { Run } from '../../../engine/run.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';
import type { GameHost } from '../card.ts';
import { mendIt } from './mend-it.ts';

/** The program never told its player when it had cheated them. */
export function followMissedWins(run: Run, host: GameHost): () => void {
  let told = (run.view() as SlotView).spins;
  return () => {
    if (run.endsAt < Infinity) return;
    const { spins, missedWin } = run.view() as SlotView;
    const { isInsideOpen } = host;
    if (spins === told || missedWin === 0) return;
    told = spins;
    // Inside tells it more fully.
    if (isInsideOpen?.peek()) return;
    host.notify({
      words: `Line 420 just cost you ${amount(missedWin)}: the original’s bug.`,
      action: isInsideOpen
        ? { label: 'Look inside', run: () => (isInsideOpen.value = true) }
        : { label: 'Mend it', run: () => mendIt(host) },
    });
  };
}
