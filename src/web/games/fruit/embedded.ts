import { fruit } from '../../../games/fruit/game.ts';
import type { EmbeddedGame } from '../embedded.ts';
import { basics } from './basics.ts';
import styles from './fruit.css?inline';
import { transcribe } from './transcript.ts';

export const embedded: EmbeddedGame = {
  ...basics,
  game: fruit,
  transcribe,
  styles,
  loadDaily: () => import('../../../games/fruit/daily.ts'),
};
