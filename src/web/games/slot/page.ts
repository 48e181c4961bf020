import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';
import type { GamePage, Host } from '../card.ts';
import { BetTypist } from './bet-typist.ts';
import { PayTable } from './pay-table.tsx';
import { transcribe } from './transcript.ts';

export const page: GamePage = {
  game: slot,
  choices: {
    rules: { label: 'Rules', values: { original: 'Original', fixed: 'Fixed' } },
    machine: { label: 'Machine', values: { spectrum: 'Spectrum', zx81: 'ZX81' } },
  },
  summarise: (run) => ({ phase: 'under way', outcome: slot.outcome(run.view() as SlotView) }),
  Aside: PayTable,
  typist: (refuse) => new BetTypist(refuse),
  follow: tellOfMissedWins,
  loadHelp: () => import('./help.tsx'),
  transcribe,
};

/** The program never told its player when it had cheated them. */
function tellOfMissedWins(run: Run, host: Host): () => void {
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
