/** A link rounds the waits that cannot change the outcome. */
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { Playback, playThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';
import type { Prompt } from '../engine/script.ts';
import { ROUND_WAITS } from './link-moves.ts';

/** It is played to make sure, and keeps every wait if any of them turns out to matter. */
export function withRoundWaits(game: Game, recording: Recording): { rounded: Recording; run: Run } {
  const playback = new Playback(game, recording);
  const { run } = playback;
  const timedMoves = new Set<number>();
  const notePrompt = (): void => {
    if (run.prompt && isTimed(run.prompt)) timedMoves.add(run.moves.length);
  };
  notePrompt();
  run.observe({ changed: notePrompt });
  playback.advanceTo(Infinity);

  const round = (waited: number, move: number): number =>
    timedMoves.has(move) ? waited : nearestRound(waited);
  const { moves, end } = recording;
  const rounded: Recording = {
    ...recording,
    moves: moves.map(([waited, action, check], move) => [round(waited, move), action, check]),
    end: 'busy' in end ? end : { ...end, waited: round(end.waited, moves.length) },
  };
  return { rounded: endsAlike(run, rounded) ? rounded : recording, run };
}

function isTimed({ realTime, clocked, timeout, ticks }: Prompt): boolean {
  return realTime || clocked || Math.min(timeout, ticks) < Infinity;
}

/** By ratio, which is how a wait is felt. */
function nearestRound(waited: number): number {
  return ROUND_WAITS.reduce((nearest, longer) =>
    waited * waited > nearest * longer ? longer : nearest,
  );
}

function endsAlike(run: Run, rounded: Recording): boolean {
  const ending = (each: Run): string => JSON.stringify([each.view(), each.result()]);
  try {
    return ending(playThrough(run.game, rounded)) === ending(run);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
