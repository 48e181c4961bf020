import { RELEASE, TIMEOUT } from './controls.ts';
import type { Run } from './run.ts';

/**
 * How many moves would be left if the player's last were taken back, if it can be. A hold and its
 * release are one move, and a write to the disk cannot be unwritten.
 */
export function movesAfterUndo({ moves, movesAtLastWrite }: Run): number | undefined {
  const last = moves.findLastIndex(([, action]) => action !== TIMEOUT && action !== RELEASE);
  return last >= movesAtLastWrite ? last : undefined;
}
