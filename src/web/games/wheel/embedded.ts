import { wheel } from '../../../games/wheel/game.ts';
import type { EmbeddedGame } from '../embedded.ts';
import { basics } from './basics.ts';
import { followCaption } from './caption.ts';
import { transcribe } from './transcript.ts';
import styles from './wheel.css?inline';

export const embedded: EmbeddedGame = {
  ...basics,
  game: wheel,
  transcribe,
  styles,
  hasCountdown: true,
  loadDaily: () => import('../../../games/wheel/daily.ts'),
  follow: followCaption,
};
