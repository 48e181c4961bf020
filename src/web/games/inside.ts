import type { Signal } from '@preact/signals';
import type { Run } from '../../engine/run.ts';
import type { Source } from '../player/pacer.ts';
import type { Player } from '../player/player.tsx';
import type { GameHost } from './card.ts';

/** For a game's Inside view, which is drawn again whenever the script moves on or the picture changes. */
export interface InsideProps {
  /** What is on the screen, played or watched. Undo, a seek and a new game each bring another. */
  run: Run;
  /** A new object at each move and line, which may come with no new tick. */
  source: Source;
  /** The tick of the picture on the screen. */
  tick: number;
  host: GameHost;
  /** The player's setting of that name, for going slowly. It is 0 again once Inside is closed. */
  leastPause: Signal<number>;
  player: Pick<Player, 'input' | 'endPause' | 'focus'>;
}
