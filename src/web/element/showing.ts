/** What an element is showing. Only its `State` changes that. */
import type { Deal } from '../../engine/game.ts';
import { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import type { Survey } from '../../engine/survey.ts';
import type { EmbeddedGame } from '../games/embedded.ts';
import { drawSeed } from '../games/seeds.ts';

export interface Playing {
  kind: 'playing';
  embedded: EmbeddedGame;
  run: Run;
  rival?: Rival;
}

/** Whoever set the score to beat. */
export interface Rival {
  /** Who scored what, as a sentence. */
  words: string;
  watching: Watching;
}

export interface Watching {
  kind: 'watching';
  embedded: EmbeddedGame;
  run: Run;
  playback: Playback;
  recording: Recording;
  survey: Survey;
}

export type Showing = Playing | Watching;

export function begin(
  embedded: EmbeddedGame,
  { seed = drawSeed(), ...rest }: Partial<Deal> & { rulesVersion?: number },
): Playing {
  return { kind: 'playing', embedded, run: new Run(embedded.game, { seed, ...rest }) };
}

/** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
export function watchFrom(watched: Omit<Watching, 'run' | 'playback'>, tick: number): Watching {
  const playback = new Playback(watched.embedded.game, watched.recording);
  playback.advanceTo(tick);
  return { ...watched, playback, run: playback.run };
}
