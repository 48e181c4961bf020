import { Playback } from '../../engine/playback.ts';
import { paused, viewing } from '../state.ts';
import { diskFiles } from '../storage/disk.ts';

/** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
export function seek(tick: number): void {
  const current = viewing.value;
  if (!current) return;
  const playback = new Playback(current.page.game, current.recording, diskFiles.value);
  playback.advanceTo(Math.max(0, tick));
  viewing.value = { ...current, playback, run: playback.run };
}

export function stepTicks(ticks: number): void {
  paused.value = true;
  seek((viewing.value?.run.tick ?? 0) + ticks);
}

/** To the tick of the next move, or of the one before. */
export function stepMove(direction: 1 | -1): void {
  if (!viewing.value) return;
  const { moveTicks, lastTick, run } = viewing.value;
  paused.value = true;
  if (direction > 0) seek(moveTicks.find((tick) => tick > run.tick) ?? lastTick);
  else seek(moveTicks.findLast((tick) => tick < run.tick) ?? 0);
}
