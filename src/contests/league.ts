/** A week of daily results, as one table. */
import { dateOf, dayNumberOf } from '../engine/days.ts';
import { range, sum } from '../engine/lists.ts';
import { personOf } from './finish.ts';
import { inPlaces } from './places.ts';

export interface DailyScore {
  date: string;
  name: string;
  score: number;
}

export interface League {
  /** From Monday to Sunday. */
  dates: string[];
  /** `scores` has one for each date, or null. */
  rows: { place: number; name: string; scores: (number | null)[]; total: number }[];
}

const WEEK = 7;
/** The first daily game was on a Tuesday. */
const FIRST_WEEKDAY = 1;

export function mondayOf(date: string): string {
  const day = dayNumberOf(date);
  return dateOf(day - ((day + FIRST_WEEKDAY) % WEEK));
}

/** For the week that has `date`. Of two results for a day under one name, the first counts. */
export function leagueOf(results: readonly DailyScore[], date: string): League {
  const dates = range(WEEK).map((day) => dateOf(dayNumberOf(mondayOf(date)) + day));
  const people = new Map<string, { name: string; scores: (number | null)[] }>();
  for (const { date: played, name, score } of results) {
    const day = dates.indexOf(played);
    if (day < 0) continue;
    const person = people.get(personOf(name)) ?? { name, scores: dates.map(() => null) };
    person.scores[day] ??= score;
    people.set(personOf(name), person);
  }
  const rows = [...people.values()].map((person) => ({
    ...person,
    total: sum(person.scores.map((score) => score ?? 0)),
  }));
  return { dates, rows: inPlaces(rows, ({ total }) => total) };
}
