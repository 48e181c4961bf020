/** What is kept of contests. It outlasts their sessions, which are pruned. */
import * as v from 'valibot';
import { dateOf, dayNumberOf } from '../../../engine/days.ts';
import type { Recording } from '../../../engine/recording.ts';
import type { Kept } from '../../store/kept.ts';
import type { Store } from '../../store/store.ts';

/** It is checked when it is played. */
const Played = v.custom<Recording>((value) => typeof value === 'object' && value !== null);

const Contest = v.object({
  own: v.optional(Played),
  theirs: v.optional(v.array(Played), []),
  /** The names of those who played earlier on this computer, by their sessions' ids. */
  handedOn: v.optional(v.record(v.string(), v.string()), {}),
});

const Day = v.object({
  /** The player's calendar day when they first opened it. */
  begun: v.string(),
  score: v.optional(v.number()),
});

const Diary = v.object({ days: v.optional(v.record(v.string(), Day), {}) });

export type Days = v.InferOutput<typeof Diary>['days'];

export interface Tally {
  played: number;
  streak: number;
  best: number;
}

async function loaded<Values extends object>(kept: Kept<Values>): Promise<Kept<Values>> {
  await kept.load();
  return kept;
}

export function contestRecord(
  store: Store,
  game: string,
  contest: string,
): Promise<Kept<v.InferOutput<typeof Contest>>> {
  return loaded(store.kept(`contest ${game} ${contest}`, Contest));
}

export function diaryOf(store: Store, game: string): Promise<Kept<{ days: Days }>> {
  return loaded(store.kept(`days ${game}`, Diary));
}

export function playerOf(store: Store): Promise<Kept<{ name: string }>> {
  return loaded(store.kept('player', v.object({ name: v.optional(v.string(), '') })));
}

/**
 * A day adds to a streak if it was begun on its date, or on the eve, which is its date further east.
 * Today's can still be added.
 */
export function tallyOf(days: Days, today: string): Tally {
  const scores = Object.values(days).flatMap(({ score }) => score ?? []);
  const counts = (number: number): boolean => {
    const day = days[dateOf(number)];
    return day?.score !== undefined && [dateOf(number - 1), dateOf(number)].includes(day.begun);
  };
  const last = dayNumberOf(today) - Number(!counts(dayNumberOf(today)));
  let streak = 0;
  while (counts(last - streak)) streak += 1;
  return { played: scores.length, streak, best: Math.max(0, ...scores) };
}
