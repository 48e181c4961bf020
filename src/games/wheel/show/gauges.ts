/** The two gauges that move with time, read alike by the view and by the picture. */
import { TICKS_PER_SECOND, type Clock } from '../../../engine/clock.ts';
import { BONUS, HARDEST_TOUCH } from '../rules.ts';
import type { Round } from './contest.ts';

/** The ticks since a moment, up to a limit, which need be no finer than `step`. */
export type Stopwatch = (since: number, most: number, step: number) => number;

export function touchOf({ touch, touchingSince }: Round, stopwatch: Stopwatch): Round['touch'] {
  return touchingSince === null ? touch : stopwatch(touchingSince, HARDEST_TOUCH, 1);
}

/** Seconds left, rounded up. There are none until the picks have been made. */
export function countdownOf({ countdown, called }: Round, stopwatch: Stopwatch): number | null {
  if (called.length <= BONUS.consonants) return null;
  const { since, stoppedAt } = countdown ?? { since: 0, stoppedAt: 0 };
  const used =
    stoppedAt === null ? stopwatch(since, BONUS.ticks, TICKS_PER_SECOND) : stoppedAt - since;
  return Math.max(0, Math.ceil((BONUS.ticks - used) / TICKS_PER_SECOND));
}

export function stopwatchOn(clock: Clock): Stopwatch {
  return (since, most, step) => (clock.during(since, most) ? clock.beat(step, since) * step : most);
}
