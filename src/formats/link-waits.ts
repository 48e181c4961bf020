/** A link rounds the waits that cannot change the outcome. */
import type { Game } from '../engine/game.ts';
import { Playback, playingThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';
import type { Prompt } from '../engine/script.ts';
import { unlessRefused, type Work } from '../engine/work.ts';
import { ROUND_WAITS } from './link-moves.ts';

/** It is played to make sure, and keeps every wait if any of them turns out to matter. */
export function* withRoundWaits(
  game: Game,
  recording: Recording,
): Work<{ rounded: Recording; run: Run }> {
  const playback = new Playback(game, recording);
  const { run } = playback;
  const timedMoves = new Set<number>();
  const notePrompt = (): void => {
    if (run.prompt && isTimed(run.prompt)) timedMoves.add(run.moves.length);
  };
  notePrompt();
  run.observe({ changed: notePrompt });
  yield* playback.advancingTo(Infinity);

  const round = (waited: number, move: number): number =>
    timedMoves.has(move) ? waited : nearestRound(waited);
  const { moves, end } = recording;
  const rounded: Recording = {
    ...recording,
    moves: moves.map(([waited, action, check], move) => [round(waited, move), action, check]),
    end: 'busy' in end ? end : { ...end, waited: round(end.waited, moves.length) },
  };
  const again = yield* unlessRefused(playingThrough(game, rounded));
  return { rounded: again && endingOf(again) === endingOf(run) ? rounded : recording, run };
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

function endingOf(run: Run): string {
  return JSON.stringify([run.view(), run.result()]);
}
