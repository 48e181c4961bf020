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

const Question = v.object({
  text: v.string(),
  category: v.exactOptional(v.string()),
  clue: v.exactOptional(v.string()),
});

export const StoredList = v.object({
  id: v.string(),
  title: v.string(),
  /** As they were typed, whether or not they can be played. */
  rows: ListRows,
  /** Its name in a game's copy of the disk, and so in the option `file`. It never changes. */
  file: v.string(),
  addedAt: v.number(),
  savedAt: v.number(),
  /** The seed of the contest or the homework that was last set on it. */
  contestSeed: v.optional(v.string()),
  /** How that homework was set. */
  homework: v.optional(v.object({ hasExactAccents: v.boolean(), leftOut: v.array(Question) })),
});

/** It is checked when it is played. */
const StoredRecording = v.custom<Recording>((value) => typeof value === 'object' && value !== null);

const StoredResult = v.object({
  /** What the recording gave when it was verified, so that a table need play none again. */
  finish: v.object({
    identity: v.string(),
    name: v.string(),
    isNamed: v.boolean(),
    score: v.number(),
    shown: v.string(),
    story: v.string(),
    words: v.array(
      v.object({ ...Question.entries, solved: v.boolean(), wrong: v.array(v.string()) }),
    ),
    outOf: v.number(),
  }),
  recording: StoredRecording,
  /** Only for a game that was played here. The session may since have been pruned. */
  session: v.optional(v.string()),
});

/** It outlasts its sessions. */
export const Contest = v.object({
  addedAt: v.number(),
  /** In the order in which they came. */
  results: v.array(StoredResult),
  /** Those who have given a name to play here, by their sessions' ids. */
  players: v.record(v.string(), v.string()),
  /** The ids of games that were taken out, which the same chat must not bring back. */
  removed: v.array(v.string()),
  /** The rest is for a contest that a teacher has set. */
  list: v.optional(v.object({ title: v.string(), puzzles: v.array(Question) })),
  isSetHere: v.optional(v.boolean()),
  /** The session that was last played here, until it has a result. It is empty for one yet to begin. */
  playing: v.optional(v.string()),
});

export const Day = v.object({
  /** The player's calendar day when they first opened it. */
  begun: v.pipe(v.string(), v.isoDate()),
  score: v.optional(v.number()),
});

export type StoredList = v.InferOutput<typeof StoredList>;
export type StoredResult = v.InferOutput<typeof StoredResult>;
export type Contest = v.InferOutput<typeof Contest>;
export type Day = v.InferOutput<typeof Day>;

/** The key of a contest's results, or of a day. */
export function keyIn(game: string, contestOrDate: string): string {
  return `${game} ${contestOrDate}`;
}
