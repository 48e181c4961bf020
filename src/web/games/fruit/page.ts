import { fruit } from '../../../games/fruit/game.ts';
import type { FruitView } from '../../../games/fruit/view.ts';
import type { GamePage } from '../card.ts';
import './fruit.css';
import { transcribe } from './transcript.ts';

export const page: GamePage = {
  game: fruit,
  summarise: (run) => ({
    phase: run.result() ? 'ended' : 'under way',
    outcome: fruit.outcome(run.view() as FruitView),
  }),
  choices: { games: { label: 'Games', values: { '': 'Endless', 10: '10', 30: '30' } } },
  loadPar: async ({ seed, options }) =>
    (await import('../../../games/fruit/par.ts')).par(seed, Number(options.games)),
  loadHelp: () => import('./help.tsx'),
  transcribe,
};
