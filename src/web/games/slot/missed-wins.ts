import type { Run } from '../../../engine/run.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';

/** The program never told its player when it had cheated them. */
export function followMissedWins(run: Run, tell: (words: string) => void): () => void {
  let told = (run.view() as SlotView).spins;
  return () => {
    const { spins, missedWin } = run.view() as SlotView;
    if (spins === told || missedWin === 0) return;
    told = spins;
    tell(`Line 420 just cost you ${amount(missedWin)}: the original’s bug.`);
  };
}
