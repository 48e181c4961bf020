/** The page's IndexedDB. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

const NAME = 'reels-and-wheels';
const VERSION = 1;

interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

async function open(): Promise<Database> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore('settings');
    },
  });
}

/** There is none where the browser refuses storage, and play then goes on in memory. */
export const database: Promise<Database | undefined> = open().catch(() => undefined);
