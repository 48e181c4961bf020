import { TICKS_PER_SECOND } from '../../engine/clock.ts';
import type { Survey } from '../../engine/survey.ts';

/** The most room that one wait takes on the timeline, however long it was. */
const LONGEST_WAIT = 10 * TICKS_PER_SECOND;

export interface TimeScale {
  length: number;
  placeOf(tick: number): number;
  tickAt(place: number): number;
}

/** A place on the timeline for each tick, with the middle of every long wait left out. */
export function timeScale({ lastTick, waits }: Pick<Survey, 'lastTick' | 'waits'>): TimeScale {
  const cuts = waits
    .filter(({ ticks }) => ticks > LONGEST_WAIT)
    .map(({ since, ticks }) => ({ from: since + LONGEST_WAIT / 2, ticks: ticks - LONGEST_WAIT }));
  const placeOf = (tick: number): number =>
    cuts.reduce(
      (place, { from, ticks }) => place - Math.min(ticks, Math.max(0, tick - from)),
      tick,
    );
  return {
    length: placeOf(lastTick),
    placeOf,
    tickAt: (place) =>
      cuts.reduce((tick, { from, ticks }) => (tick > from ? tick + ticks : tick), place),
  };
}
