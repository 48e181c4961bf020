/** Bringing what a run wrote on its own copy to disk A:, which may have changed meanwhile. */
import * as v from 'valibot';
import { areSameBytes, differingFiles, fitsOn, type Drive, type Files } from '../../engine/disk.ts';

type Bytes = Uint8Array | undefined;

/** What the store must be told about a game's files. */
export interface DiskRules {
  drive: Drive;
  /** Scores are kept only from the player's own games. */
  isScores(name: string): boolean;
  /** `stored` with the change from `before` to `after` made in it, for a file that can be merged. */
  merge(name: string, before: Bytes, after: Uint8Array, stored: Bytes): Bytes;
  spareName(name: string, taken: readonly string[]): string;
}

const files = v.record(
  v.string(),
  v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
);

/** What one move of a session did to its files. It is stored with that move, and merged afterwards. */
export const FileChange = v.object({
  id: v.string(),
  /** The claim under which it was made, and its number there. */
  serial: v.tuple([v.number(), v.number()]),
  keepsScores: v.boolean(),
  /** How many of the session's games had ended. */
  games: v.number(),
  before: files,
  after: files,
});

export type FileChange = v.InferOutput<typeof FileChange>;

/** How much of a session has been merged. */
export const Merged = v.object({
  id: v.string(),
  /** The number of the last change, under each claim. */
  changes: v.record(v.string(), v.number()),
  /** How many games' scores. One that is finished again, after its moves were lost, adds none. */
  games: v.number(),
  /** The names that its files had to be given. */
  renamed: v.record(v.string(), v.string()),
});

export type Merged = v.InferOutput<typeof Merged>;

export type MergeEvent =
  | { kind: 'kept both'; name: string; copy: string }
  | { kind: 'no room'; id: string; name: string; bytes: Uint8Array };

export interface Ledger {
  files: Files;
  merged: Partial<Record<string, Merged>>;
  events: MergeEvent[];
}

/** A change that has been merged before does nothing, so no score is counted twice. */
export function merge(ledger: Ledger, change: FileChange, rules: DiskRules): Ledger {
  const {
    id,
    serial: [claim, number],
  } = change;
  const last = ledger.merged[id] ?? { id, changes: {}, games: 0, renamed: {} };
  if (number <= (last.changes[claim] ?? 0)) return ledger;
  const keepsScores = change.keepsScores && change.games > last.games;
  const [renamed, events] = [{ ...last.renamed }, [...ledger.events]];
  let { files } = ledger;
  for (const name of differingFiles(change.before, change.after)) {
    if (!keepsScores && rules.isScores(name)) continue;
    const [before, after] = [change.before[name], change.after[name]];
    const usual = renamed[name] ?? name;
    const stored = files[usual];
    const isUntouched = areSameBytes(stored, before);
    if (!after) {
      if (isUntouched) files = without(files, usual);
      continue;
    }
    const blend = isUntouched ? after : rules.merge(name, before, after, stored);
    const isFree = blend !== undefined || !stored || areSameBytes(stored, after);
    const target = isFree ? usual : rules.spareName(name, Object.keys(files));
    const fuller = { ...files, [target]: blend ?? after };
    if (!fitsOn(rules.drive, fuller)) {
      events.push({ kind: 'no room', id, name, bytes: after });
      continue;
    }
    files = fuller;
    if (isFree) continue;
    renamed[name] = target;
    events.push({ kind: 'kept both', name, copy: target });
  }
  const merged = {
    id,
    changes: { ...last.changes, [claim]: number },
    games: Math.max(last.games, change.games),
    renamed,
  };
  return { files, events, merged: { ...ledger.merged, [id]: merged } };
}

export function without(files: Files, ...names: string[]): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));
}
