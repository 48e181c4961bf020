import { slot, type SlotView } from '../../../games/slot/game.ts';
import type { GamePage } from '../card.ts';
import { BetTypist } from './bet-typist.ts';
import { tellOfMissedWins } from './missed-wins.ts';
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
