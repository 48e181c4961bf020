/** From recordings to a table of verified scores. */
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { playThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import { recordOf } from '../puzzles/delimited.ts';
import { tidied } from '../puzzles/letters.ts';
import { identityIn } from './identity.ts';
import { differenceOf, keyOf, termsOf, type Terms } from './terms.ts';

export const LONGEST_NAME = 40;

export const WHAT_IT_PROVES =
  'A verified score is what those moves win with that luck. It does not prove who played, that it was a first try, or that they had no help and had not seen the answers.';

export interface Finish {
  name: string;
  score: number;
  /** The score, in the game's money. */
  shown: string;
  story: string;
  terms: Terms;
  identity: string;
}

/** A recording that was handed in: how it finished, or why it cannot count. */
export interface Submission {
  file: string;
  finish?: Finish;
  reason?: string;
}

export interface Ranking<Each extends Submission> {
  rows: (Each & { place: number; finish: Finish })[];
  refused: (Each & { reason: string })[];
}

/** Plays a recording through. Refuses one that diverges, or that has no score. */
export function finishOf(game: Game, recording: Recording, otherwiseCalled: string): Finish {
  const run = playThrough(game, recording);
  run.settle();
  const result = run.result();
  if (!result)
    throw new InputError(
      game.formatScore ? 'The game is unfinished.' : 'The game has no end, and so no score.',
    );
  const names = [recording.name, result.name, otherwiseCalled].map((name) => tidied(name ?? ''));
  return {
    name: Array.from(names.find(Boolean) ?? '')
      .slice(0, LONGEST_NAME)
      .join(''),
    score: result.score,
    shown: game.formatScore?.(result.score) ?? String(result.score),
    story: result.story,
    terms: termsOf(run),
    identity: identityIn(run, recording),
  };
}

/** The contest is the one that most finished games share, or the earliest on a tie. */
export function rank<Each extends Submission>(entries: readonly Each[]): Ranking<Each> {
  const contests = new Map<string, Map<string, Each & { finish: Finish }>>();
  for (const entry of entries) {
    const { finish } = entry;
    if (!finish) continue;
    const key = keyOf(finish.terms);
    const finishers = contests.get(key) ?? new Map<string, Each & { finish: Finish }>();
    if (!finishers.has(finish.identity)) finishers.set(finish.identity, { ...entry, finish });
    contests.set(key, finishers);
  }
  const [largest] = [...contests.values()].sort((a, b) => b.size - a.size);
  const ordered = [...(largest?.values() ?? [])].sort((a, b) => b.finish.score - a.finish.score);
  const terms = ordered[0]?.finish.terms;
  let place = 0;
  return {
    rows: ordered.map((entry, index) => {
      if (entry.finish.score !== ordered[index - 1]?.finish.score) place = index + 1;
      return { ...entry, place };
    }),
    refused: entries.flatMap((entry) => {
      const reason = entry.finish && terms ? differenceOf(entry.finish.terms, terms) : entry.reason;
      return reason ? [{ ...entry, reason }] : [];
    }),
  };
}

/** Excel reads UTF-8 only after a byte order mark. */
export function rankingAsCsv({ rows }: Ranking<Submission>): string {
  const records = rows.map(
    ({ place, finish }) => `${place},${recordOf(finish.name).trimEnd()},${finish.score}\r\n`,
  );
  return `\ufeffplace,name,score\r\n${records.join('')}`;
}
