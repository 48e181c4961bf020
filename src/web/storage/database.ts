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

const NAME = 'reels-and-wheels';
const VERSION = 1;

interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  disk: { key: string; value: Uint8Array };
}

type Name = StoreNames<Schema>;

const STORES = ['settings', 'disk'] as const;

/** Whether the browser has refused storage or run out of it. Play then goes on in memory. */
export const storageFailed = signal(false);

export const database: Promise<IDBPDatabase<Schema> | undefined> = open().catch(fail);

let pending: { name: Name; key: StoreKey<Schema, Name>; value: StoreValue<Schema, Name> }[] = [];

/** Stores a value, or with none removes it. All that one move stores goes in one transaction. */
export function store<Store extends Name>(
  name: Store,
  key: StoreKey<Schema, Store>,
  value: StoreValue<Schema, Store> | undefined,
): void {
  if (pending.push({ name, key, value }) === 1) database.then(flush).catch(fail);
}

async function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(fresh) {
      for (const name of STORES) fresh.createObjectStore(name);
    },
  });
}

async function flush(opened: IDBPDatabase<Schema> | undefined): Promise<void> {
  const changes = pending;
  pending = [];
  if (!opened) return;
  const transaction = opened.transaction(STORES, 'readwrite');
  await Promise.all([
    transaction.done,
    ...changes.map(({ name, key, value }) => {
      const target = transaction.objectStore(name);
      return value === undefined ? target.delete(key) : target.put(value, key);
    }),
  ]);
}

function fail(): undefined {
  storageFailed.value = true;
}
