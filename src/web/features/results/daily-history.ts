/** The player's daily games: their scores and streak. */
import { dateOf, dayNumberOf } from '../../../engine/days.ts';
import { keyIn, type Day } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';

/** By date. */
export type Days = Partial<Record<string, Day>>;

export interface Tally {
  played: number;
  streak: number;
  best: number;
}

export async function daysOf(store: Store, game: string): Promise<Days> {
  const prefix = keyIn(game, '');
  const own = [...(await store.days.load())].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, day]) => [key.slice(prefix.length), day]));
}

/**
 * A day adds to a streak if it was begun on its date, or on the eve, which is its date further east.
 * Today's can still be added.
 */
export function tallyOf(days: Days, today: string): Tally {
  const scores = Object.values(days).flatMap((day) => day?.score ?? []);
  const counts = (number: number): boolean => {
    const day = days[dateOf(number)];
    return day?.score !== undefined && [dateOf(number - 1), dateOf(number)].includes(day.begun);
  };
  const last = dayNumberOf(today) - Number(!counts(dayNumberOf(today)));
  let streak = 0;
  while (counts(last - streak)) streak += 1;
  return { played: scores.length, streak, best: Math.max(0, ...scores) };
}
