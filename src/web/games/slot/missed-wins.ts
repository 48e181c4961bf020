import type { Run } from '../../../engine/run.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';
import type { GameHost } from '../card.ts';
import { mendLine } from './same-luck.ts';

/** The program never told its player when it had cheated them. */
export function followMissedWins(run: Run, host: GameHost): () => void {
  let told = (run.view() as SlotView).spins;
  return () => {
    const { spins, missedWin } = run.view() as SlotView;
    if (spins === told || missedWin === 0) return;
    told = spins;
    // Inside tells it more fully.
    if (host.isInsideOpen) return;
    host.notify({
      words: `Line 420 just cost you ${amount(missedWin)}: the original’s bug.`,
      action: { label: 'Same luck, line mended', run: () => mendLine(host) },
    });
  };
}
