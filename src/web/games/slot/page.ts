import { slot } from '../../../games/slot/game.ts';
import type { GamePage } from '../card.ts';
import { Panel } from './panel.tsx';
import { transcribe } from './transcript.ts';

export const page: GamePage = {
  game: slot,
  choices: {
    rules: { label: 'Rules', values: { original: 'Original', fixed: 'Fixed' } },
    machine: { label: 'Machine', values: { spectrum: 'Spectrum', zx81: 'ZX81' } },
  },
  Panel,
  loadHelp: () => import('./help.tsx'),
  transcribe,
};
