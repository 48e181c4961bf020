import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';
import type { Host } from '../card.ts';

/** The program never told its player when it had cheated them. */
export function tellOfMissedWins(run: Run, host: Pick<Host, 'notify' | 'newGame'>): () => void {
  let told = (run.view() as SlotView).spins;
  const options = { ...run.options, rules: 'fixed' };
  return () => {
    const { spins, missedWin } = run.view() as SlotView;
    if (spins === told || missedWin === 0) return;
    told = spins;
    host.notify({
      words: `Line 420 just cost you ${amount(missedWin)}: the original’s bug.`,
      action: { label: 'Play with the fixed rules', run: () => host.newGame(slot.id, { options }) },
    });
  };
}
