import type { Run } from '../../../engine/run.ts';
import { slot, type SlotView } from '../../../games/slot/game.ts';
import { fetched } from '../../widgets/fetched.ts';
import type { GamePage, Host } from '../card.ts';
import { BetTypist } from './bet-typist.ts';
import { followMissedWins } from './missed-wins.ts';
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

function tellOfMissedWins(run: Run, host: Host): () => void {
  const mend = async (): Promise<void> => (await loadSameLuck()).mendLine(host);
  return followMissedWins(run, (words) => {
    // Inside tells it more fully.
    if (!host.isInsideOpen.peek())
      host.notify({ words, action: { label: 'Same luck, line mended', run: mend } });
  });
}
