import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { amount } from '../../../games/slot/words.ts';
import { fetched } from '../../widgets/fetched.ts';
import type { GamePage, Host } from '../card.ts';
import { BetTypist } from './bet-typist.ts';
import { PayTable } from './pay-table.tsx';
import type * as SameLuck from './same-luck.ts';
import { transcribe } from './transcript.ts';

export const page: GamePage = {
  game: slot,
  choices: {
    rules: { label: 'Rules', values: { original: 'Original', fixed: 'Fixed' } },
    machine: { label: 'Machine', values: { spectrum: 'Spectrum', zx81: 'ZX81' } },
  },
  summarise: (run) => ({ phase: 'under way', outcome: slot.outcome(run.view() as SlotView) }),
  Aside: PayTable,
  menu: { 'Same luck, other machine': async (host) => (await loadSameLuck()).switchMachine(host) },
  typist: (refuse) => new BetTypist(refuse),
  follow: tellOfMissedWins,
  loadHelp: () => import('./help.tsx'),
  transcribe,
};

function loadSameLuck(): Promise<typeof SameLuck> {
  return fetched('The second game', import('./same-luck.ts'));
}

/** The program never told its player when it had cheated them. */
function tellOfMissedWins(run: Run, host: Host): () => void {
  let told = (run.view() as SlotView).spins;
  return () => {
    const { spins, missedWin } = run.view() as SlotView;
    if (spins === told || missedWin === 0) return;
    told = spins;
    // Inside tells it more fully.
    if (host.isInsideOpen.peek()) return;
    host.notify({
      words: `Line 420 just cost you ${amount(missedWin)}: the original’s bug.`,
      action: {
        label: 'Same luck, line mended',
        run: async () => (await loadSameLuck()).mendLine(host),
      },
    });
  };
}
