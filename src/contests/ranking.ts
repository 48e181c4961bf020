/** From finished games to a table. */
import { recordOf } from '../puzzles/delimited.ts';
import { personOf, solvedIn, type Finish, type Score } from './finish.ts';
import { inPlaces } from './places.ts';
import { differenceOf, keyOf } from './terms.ts';

export const WHAT_IT_PROVES =
  'A verified score is what those moves win with that luck. It does not prove who played, that it was a first try, or that they had no help and had not seen the answers.';

export const MEASURES = { score: ({ score }: Score) => score, words: solvedIn };

export type Measure = keyof typeof MEASURES;

/** A recording that was handed in: how it finished, or why it cannot count. */
export interface Submission {
  file: string;
  finish?: Finish;
  reason?: string;
}

export interface Row {
  place: number;
  finish: Score;
  /** From 1: how many games had come under this name when this one did. */
  attempt: number;
}

export interface Ranking<Each extends Submission> {
  rows: (Each & Row & { finish: Finish })[];
  refused: (Each & { reason: string })[];
}

/** The contest is the one that most finished games share, or the earliest on a tie. */
export function rank<Each extends Submission>(
  submissions: readonly Each[],
  by: Measure = 'score',
): Ranking<Each> {
  const contests = new Map<string, Map<string, Each & { finish: Finish }>>();
  for (const submission of submissions) {
    const { finish } = submission;
    if (!finish) continue;
    const key = keyOf(finish.terms);
    const games = contests.get(key) ?? new Map<string, Each & { finish: Finish }>();
    const known = games.get(finish.identity)?.finish;
    if (!known || (finish.isNamed && !known.isNamed))
      games.set(finish.identity, { ...submission, finish });
    contests.set(key, games);
  }
  const [largest] = [...contests.values()].sort((a, b) => b.size - a.size);
  const rows = rowsOf([...(largest?.values() ?? [])], by);
  const terms = rows[0]?.finish.terms;
  return {
    rows,
    refused: submissions.flatMap((each) => {
      const reason = each.finish && terms ? differenceOf(each.finish.terms, terms) : each.reason;
      return reason ? [{ ...each, reason }] : [];
    }),
  };
}

/** For the different games of one contest, in the order in which they came. */
export function rowsOf<Each extends { finish: Score }>(
  games: readonly Each[],
  by: Measure,
): (Each & Row)[] {
  const attempts = new Map<string, number>();
  const counted = games.map((game) => {
    const { name, isNamed } = game.finish;
    const attempt = isNamed ? (attempts.get(personOf(name)) ?? 0) + 1 : 1;
    if (isNamed) attempts.set(personOf(name), attempt);
    return { ...game, attempt };
  });
  return inPlaces(counted, ({ finish }) => MEASURES[by](finish));
}

/** Excel reads UTF-8 only after a byte order mark. */
export function scoresAsCsv(rows: readonly Row[]): string {
  const records = rows.map(
    ({ place, finish }) => `${place},${recordOf(finish.name).trimEnd()},${finish.score}\r\n`,
  );
  return `\ufeffplace,name,score\r\n${records.join('')}`;
}
