/** The page's IndexedDB. docs/storage.md says what is kept, and in what form. */
import { signal } from '@preact/signals';
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type StoreKey,
  type StoreNames,
  type StoreValue,
} from 'idb';
import type { RecordedDisk } from '../../engine/disk.ts';
import type { Heading, Move, Recording } from '../../engine/recording.ts';
import { claimed, standing } from './ownership.ts';

const NAME = 'reels-and-wheels';
const VERSION = 1;

export const MOVES_A_PAGE = 32;

export interface StoredSession {
  id: string;
  borrowed: boolean;
  heading: Heading;
  /** How many there are. Pages may hold more, which were undone. */
  moves: number;
  end: Recording['end'];
  outcome: string;
  savedAt: number;
}

interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  disk: { key: string; value: Uint8Array };
  sessions: { key: string; value: StoredSession };
  startingDisks: { key: string; value: RecordedDisk };
  moves: { key: [session: string, page: number]; value: Move[] };
}

type Name = StoreNames<Schema>;

const STORES = ['settings', 'disk', 'sessions', 'startingDisks', 'moves'] as const;

/** Whether the browser has refused storage or run out of it. Play then goes on in memory. */
export const storageFailed = signal(false);

export const database: Promise<IDBPDatabase<Schema> | undefined> = open().catch(fail);

let pending: {
  name: Name;
  key: StoreKey<Schema, Name> | IDBKeyRange;
  value: StoreValue<Schema, Name>;
}[] = [];

let lastWrite: Promise<void> | undefined;

/** Stores a value, or with none removes it. All that one move stores goes in one transaction. */
export function store<Store extends Name>(
  name: Store,
  key: StoreKey<Schema, Store> | IDBKeyRange,
  value: StoreValue<Schema, Store> | undefined,
): void {
  if (pending.push({ name, key, value }) === 1) lastWrite = database.then(flush).catch(fail);
}

/** Settles when every write has finished or failed, including any that is made meanwhile. */
export async function allStored(): Promise<void> {
  const awaited = lastWrite;
  await awaited;
  if (lastWrite !== awaited) await allStored();
}

async function open(): Promise<IDBPDatabase<Schema>> {
  await claimed;
  return openDB<Schema>(NAME, VERSION, {
    upgrade(fresh) {
      for (const name of STORES) fresh.createObjectStore(name);
    },
  });
}

async function flush(opened: IDBPDatabase<Schema> | undefined): Promise<void> {
  const changes = pending;
  pending = [];
  // After a failure nothing more is stored, so what was stored stays whole.
  if (!opened || storageFailed.peek() || standing.peek() !== 'owner') return;
  const transaction = opened.transaction(STORES, 'readwrite');
  const requests = changes.map(({ name, key, value }) => {
    const target = transaction.objectStore(name);
    return value === undefined ? target.delete(key) : target.put(value, key);
  });
  // Without waiting for the answers, which a tab that is closing would never get.
  transaction.commit();
  await Promise.all([transaction.done, ...requests]);
}

function fail(): undefined {
  storageFailed.value = true;
}
