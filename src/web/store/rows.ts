/** The rows of the stores for lists, results and days. docs/storage.md describes them. */
import * as v from 'valibot';
import type { Recording } from '../../engine/recording.ts';

export interface ListRow {
  text: string;
  category: string;
  clue: string;
}

/** Checked without a schema of their own, which would copy every row of every list. */
const ListRows = v.custom<ListRow[]>(
  (rows) =>
    Array.isArray(rows) &&
    (rows as (Partial<ListRow> | null)[]).every(
      (row) =>
        typeof row?.text === 'string' &&
        typeof row.category === 'string' &&
        typeof row.clue === 'string',
    ),
);

export const StoredList = v.object({
  id: v.string(),
  title: v.string(),
  /** As they were typed, whether or not they can be played. */
  rows: ListRows,
  /** Its name in a game's copy of the disk, and so in the option `file`. It never changes. */
  file: v.string(),
  addedAt: v.number(),
  savedAt: v.number(),
  /** The seed of the contest that was last set on it. */
  contestSeed: v.optional(v.string()),
});

/** It is checked when it is played. */
const StoredRecording = v.custom<Recording>((value) => typeof value === 'object' && value !== null);

/** The results of one contest. They outlast its sessions, which are pruned. */
export const ContestResults = v.object({
  /** The player's first. */
  own: v.optional(StoredRecording),
  others: v.array(StoredRecording),
  /** The names of those who played earlier on this computer, by their sessions' ids. */
  formerPlayers: v.record(v.string(), v.string()),
});

export const Day = v.object({
  /** The player's calendar day when they first opened it. */
  begun: v.string(),
  score: v.optional(v.number()),
});

export type StoredList = v.InferOutput<typeof StoredList>;
export type ContestResults = v.InferOutput<typeof ContestResults>;
export type Day = v.InferOutput<typeof Day>;

export const NO_RESULTS: ContestResults = { others: [], formerPlayers: {} };

/** The key of a contest's results, or of a day. */
export function keyIn(game: string, contestOrDate: string): string {
  return `${game} ${contestOrDate}`;
}
