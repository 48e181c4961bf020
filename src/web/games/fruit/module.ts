import { dealOn } from '../../../games/fruit/daily.ts';
import { fruit } from '../../../games/fruit/game.ts';
import { par } from '../../../games/fruit/par.ts';
import type { FruitView } from '../../../games/fruit/view.ts';
import type { GameModule } from '../card.ts';
import styles from './fruit.css?inline';
import { Help } from './help.tsx';
import { transcribe } from './transcript.ts';

export const module: GameModule = {
  game: fruit,
  summarise: (run) => ({
    phase: run.result() ? 'ended' : 'under way',
    outcome: fruit.outcome(run.view() as FruitView),
  }),
  transcribe,
  Help,
  styles,
  daily: { title: 'Daily 30 spins', dealOn },
  par: ({ seed, options }) => par(seed, Number(options.games)),
};
