/** The recording format, and the test of whether some JSON is one. See docs/recordings.md. */
import * as v from 'valibot';
import { LARGEST_CHECK } from './check.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { Action } from './controls.ts';
import type { RecordedDisk } from './disk.ts';
import { InputError } from './errors.ts';

export const FORMAT = 'reels-and-wheels/recording';
export const VERSION = 1;
export const MOST_MOVES = 1_000_000;
export const TOO_MANY_MOVES = 'The recording is too large: the limit is 1,000,000 moves.';

/** How long a game may go on from its first clocked prompt, since replaying that takes time. */
export const MOST_CLOCKED_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

export type Move = [waited: number, action: Action, check: number];

/** The part of a recording that never changes. */
export interface Heading {
  format: typeof FORMAT;
  version: number;
  game: string;
  rulesVersion: number;
  seed: string;
  options: Record<string, string>;
}

export interface Recording extends Heading {
  /** Who played. */
  name?: string;
  /** The game's id, where the waits or the actions are no longer those that it was made from. */
  id?: string;
  disk?: RecordedDisk;
  moves: Move[];
  end: { waited: number; check: number } | { busy: number };
}

/** A recording that may lack its checks, for a replay to work out. */
export interface Draft extends Omit<Recording, 'moves' | 'end'> {
  moves: [waited: number, action: Action, check?: number][];
  end: { waited: number; check?: number } | { busy: number };
}

/** The action that the last check covers, since nobody made a move there. */
export const END: Action = 'end';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const version = v.pipe(count, v.minValue(1));
const check = v.pipe(count, v.maxValue(LARGEST_CHECK));

/** What is looked at first, so that a file that must be refused is not read through. */
const Glance = v.object({
  format: v.literal(FORMAT),
  version: v.optional(v.unknown()),
  moves: v.optional(v.unknown()),
});

const Whole = v.object({
  format: v.literal(FORMAT),
  version,
  game: v.string(),
  rulesVersion: version,
  seed: v.string(),
  options: v.record(v.string(), v.string()),
  // Earlier releases took no notice of these two fields, whatever they held.
  name: v.exactOptional(v.fallback(v.string(), '')),
  id: v.exactOptional(v.fallback(v.pipe(v.string(), v.regex(/^[\da-f]{12}$/)), '')),
  disk: v.optional(
    v.record(
      v.string(),
      v.object({
        size: count,
        data: v.optional(v.string()),
        missing: v.optional(v.boolean()),
        shipped: v.optional(v.string()),
      }),
    ),
  ),
  moves: v.array(v.strictTuple([count, v.string(), check])),
  end: v.union([v.strictObject({ waited: count, check }), v.strictObject({ busy: count })]),
});

export function checkRecording(json: unknown): Recording {
  if (!v.is(Glance, json)) throw new InputError('This is not a Reels & Wheels recording.');
  if (typeof json.version === 'number') refuseNewer('format', json.version, VERSION);
  if (Array.isArray(json.moves) && json.moves.length > MOST_MOVES) {
    throw new InputError(TOO_MANY_MOVES);
  }
  const result = v.safeParse(Whole, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(`The recording is damaged: ${fault(result.issues[0])}.`);
}

export function refuseNewer(what: string, found: number, known: number): void {
  if (found <= known) return;
  throw new InputError(
    `The recording is from a newer version of Reels & Wheels (${what} ${found}, ` +
      `and this one reads up to ${known}), so update to open it.`,
  );
}

function fault({ path }: v.GenericIssue): string {
  const [field, item] = path ?? [];
  if (field?.key === 'moves' && typeof item?.key === 'number') {
    return `move ${item.key + 1} is not [ticks waited, action, check]`;
  }
  return `its "${String(field?.key)}" is ${field?.value === undefined ? 'missing' : 'not valid'}`;
}
