import { RELEASE, TIMEOUT, UP } from './controls.ts';
import { playingThrough } from './playback.ts';
import type { Run } from './run.ts';
import type { Work } from './work.ts';

/**
 * How many moves would be left if the player's last were taken back, if it can be. A hold and its
 * release are one move, and a write to the disk cannot be unwritten.
 */
export function movesAfterUndo({ moves, movesAtLastWrite }: Run): number | undefined {
  const last = moves.findLastIndex(
    ([, action]) => action !== TIMEOUT && action !== RELEASE && !action.startsWith(UP),
  );
  return last >= movesAtLastWrite ? last : undefined;
}

/** The run as it was before the player's last move, if that can be taken back. */
export function* undoing(run: Run): Work<Run | undefined> {
  const kept = movesAfterUndo(run);
  if (kept === undefined) return undefined;
  const recording = run.recording();
  const shorter = { ...recording, moves: recording.moves.slice(0, kept), end: { busy: 0 } };
  const earlier = yield* playingThrough(run.game, shorter, run.disk.startingFiles());
  earlier.settle();
  return earlier;
}
