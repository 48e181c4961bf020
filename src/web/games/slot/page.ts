import { slot } from '../../../games/slot/game.ts';
import type { GamePage } from '../card.ts';
import { Help } from './help.tsx';
import { Panel } from './panel.tsx';
import { transcribe } from './transcript.ts';

export const page: GamePage = {
  game: slot,
  choices: {
    rules: { label: 'Rules', values: { original: 'Original', fixed: 'Fixed' } },
    machine: { label: 'Machine', values: { spectrum: 'Spectrum', zx81: 'ZX81' } },
  },
  Panel,
  Help,
  transcribe,
};
