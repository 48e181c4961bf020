/** How a session lies in the database. */
import * as v from 'valibot';
import type { Files } from '../../engine/disk.ts';
import type { Move } from '../../engine/recording.ts';
import type { Transaction, Write } from './database.ts';
import { mergedKey } from './disk-rows.ts';

const MOVES_A_PAGE = 32;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** `session/kinds.ts` says what each allows. */
const Kind = v.picklist(['own', 'taken over', 'challenge', 'contest', 'practice']);

export type SessionKind = v.InferOutput<typeof Kind>;

/** The rest of the heading, and the end, are checked with the recording that they make. */
export const SessionRow = v.object({
  id: v.string(),
  kind: Kind,
  /** The id of a challenge's or a contest's deal, by which every link to it finds this session. */
  deal: v.optional(v.string()),
  /** Whether the player chose its seed, which its address then shows. */
  seeded: v.boolean(),
  heading: v.looseObject({
    game: v.string(),
    seed: v.string(),
    options: v.record(v.string(), v.string()),
  }),
  /** How many there are. Pages may hold more, which were undone. */
  moves: count,
  end: v.unknown(),
  outcome: v.string(),
  savedAt: v.pipe(count, v.maxValue(8.64e15)),
  phase: v.picklist(['fresh', 'under way', 'idle', 'ended']),
  /** Where it has got to, such as `round 2`. */
  place: v.optional(v.string()),
  hasResult: v.boolean(),
  /** Whether it came from a backup and has not been played since. Such a session is never pruned. */
  isRestored: v.optional(v.boolean()),
});

export type SessionRow = v.InferOutput<typeof SessionRow>;

/** Nobody has moved in a `fresh` session, and an `idle` one has no game on, nor has had. */
export type Phase = SessionRow['phase'];

/** Each opening of a session leaves a numbered claim, which bars the writes of any earlier one. */
export function claimKey(id: string, claim: number): IDBValidKey {
  return [id, claim];
}

export function filesKey(id: string): IDBValidKey {
  return [id, 'files'];
}

export async function nextClaim(transaction: Transaction, id: string): Promise<number> {
  const keys = await transaction.objectStore('claims').getAllKeys(claimsOf(id));
  return Number((keys.at(-1) as unknown[] | undefined)?.at(-1) ?? 0) + 1;
}

export interface StoredSession {
  row: SessionRow;
  /** As JSON that is still to be checked. */
  recording: object;
  /** The whole of the disk that it began with. A backup does not have it. */
  files: Files | undefined;
}

export async function readSession(
  transaction: Transaction,
  id: string,
): Promise<StoredSession | undefined> {
  const disks = transaction.objectStore('startingDisks');
  const [row, pages, disk, files] = (await Promise.all([
    transaction.objectStore('sessions').get(id),
    transaction.objectStore('moves').getAll(pagesOf(id)),
    disks.get(id),
    disks.get(filesKey(id)),
  ])) as [unknown, unknown[], unknown, Files | undefined];
  if (!v.is(SessionRow, row)) return undefined;
  // If a page was lost, the recording ends before the gap.
  const short = pages.findIndex((page) => !Array.isArray(page) || page.length < MOVES_A_PAGE);
  const moves = (short < 0 ? pages : pages.slice(0, short + 1)).flat().slice(0, row.moves);
  const end = moves.length === row.moves ? row.end : { busy: 0 };
  return {
    row,
    recording: { ...row.heading, ...(disk !== undefined && { disk }), moves, end },
    files,
  };
}

/** The pages that hold every move from `first` on. */
export function moveWrites(id: string, moves: readonly Move[], first = 0): Write[] {
  const writes: Write[] = [];
  for (let page = Math.floor(first / MOVES_A_PAGE); page * MOVES_A_PAGE < moves.length; page++) {
    const value = moves.slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE);
    writes.push({ store: 'moves', key: [id, page], value });
  }
  return writes;
}

/** Its claims stay, and gain one, in case some tab still has the session open. */
export async function removalOf(transaction: Transaction, id: string): Promise<Write[]> {
  return [
    { store: 'sessions', key: id },
    { store: 'startingDisks', key: id },
    { store: 'startingDisks', key: filesKey(id) },
    { store: 'moves', key: pagesOf(id) },
    { store: 'diskChanges', key: mergedKey(id) },
    { store: 'claims', key: claimKey(id, await nextClaim(transaction, id)), value: true },
  ];
}

function claimsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound(claimKey(id, 0), claimKey(id, Infinity));
}

function pagesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
