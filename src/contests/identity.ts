/** How one game is known when it is sent twice. Links depend on this exact sum. */
import { digestOf } from '../engine/digest.ts';
import type { Game } from '../engine/game.ts';
import { playThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';
import { termsOf } from './terms.ts';

export const ID_BYTES = 6;

/** The same for every copy of a game, whatever it is named and whatever was played after it. */
export function identityOf(game: Game, recording: Recording): string {
  return recording.id || identityIn(playThrough(game, recording), recording);
}

/** For a caller that has already played the recording through. */
export function identityIn(run: Run, { id }: Recording): string {
  if (id) return id;
  const { game, seed, options } = termsOf(run);
  const moves = run.moves.slice(0, run.resultAt?.moves).map(([waited, action]) => [waited, action]);
  return digestOf([game, seed, options, moves], ID_BYTES);
}
