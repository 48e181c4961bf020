/** The page's IndexedDB. docs/storage.md says what is kept, and in what form. */
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { InputError } from '../../engine/errors.ts';

const NAME = 'reels-and-wheels';

/** It stays at 1, since an open tab of the first release would block an upgrade for ever. */
const VERSION = 1;

const STORES = ['settings', 'disk', 'sessions', 'startingDisks', 'moves'] as const;

export type StoreName = (typeof STORES)[number];

/** Its rows are untyped, since any of them may be damaged. */
export type Transaction = IDBPTransaction<unknown, StoreName[], IDBTransactionMode>;

type Writing = IDBPTransaction<unknown, StoreName[], 'readwrite'>;

/** Stores a value, or with none removes it. A guard refuses the whole write if its key is there. */
export type Write =
  | { store: StoreName; key: IDBValidKey | IDBKeyRange; value?: unknown }
  | { store: StoreName; guard: IDBValidKey };

export type WriteResult = 'stored' | 'refused' | 'failed';

class GuardError extends Error {}

export class Database {
  /** Whether the browser refused the last write, or will not open the database. */
  hasFailed = false;

  private connection: Promise<IDBPDatabase> | undefined;
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly transactions = new Set<Transaction>();

  constructor(private readonly onChange: () => void) {}

  /** Nothing, if the database cannot be read. */
  async read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T | undefined> {
    try {
      return await this.twice((open) => work(this.begin(open, 'readonly')));
    } catch {
      this.setFailed(true);
      return undefined;
    }
  }

  /** Makes all of the writes or none. `prepare` may read first, and may be called twice. */
  write(prepare: (transaction: Transaction) => Write[] | Promise<Write[]>): Promise<WriteResult> {
    const result = this.twice((open) => commit(this.begin(open, 'readwrite'), prepare))
      .then(
        (count): WriteResult => {
          if (count > 0) this.setFailed(false);
          return 'stored';
        },
        (error: unknown): WriteResult => {
          if (error instanceof InputError) throw error;
          if (error instanceof GuardError) return 'refused';
          this.setFailed(true);
          return 'failed';
        },
      )
      .finally(() => this.underWay.delete(result));
    this.underWay.add(result);
    return result;
  }

  /** Settles when the writes that have begun have finished or failed. */
  async settled(): Promise<void> {
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay);
  }

  /** Aborts whatever is still reading, which gets its second try when scripts next run. */
  letGo(): void {
    for (const transaction of this.transactions) {
      try {
        transaction.abort();
      } catch {
        // It is committed, and finishes by itself.
      }
    }
  }

  close(): void {
    this.connection?.then(
      (open) => open.close(),
      () => undefined,
    );
    this.connection = undefined;
  }

  private begin<Mode extends IDBTransactionMode>(
    open: IDBPDatabase,
    mode: Mode,
  ): IDBPTransaction<unknown, StoreName[], Mode> {
    const transaction = open.transaction([...STORES], mode);
    const forget = (): boolean => this.transactions.delete(transaction);
    this.transactions.add(transaction);
    transaction.done.then(forget, forget);
    return transaction;
  }

  /** Safari drops connections without a word, so a failure gets a second try on a new one. */
  private async twice<T>(work: (open: IDBPDatabase) => Promise<T>): Promise<T> {
    const connection = this.connect();
    try {
      return await work(await connection);
    } catch (error) {
      if (error instanceof InputError || error instanceof GuardError) throw error;
      if (this.connection === connection) this.close();
      return work(await this.connect());
    }
  }

  private connect(): Promise<IDBPDatabase> {
    const open = async (): Promise<IDBPDatabase> =>
      openDB(NAME, VERSION, {
        upgrade(fresh) {
          for (const name of STORES) fresh.createObjectStore(name);
        },
        // A later version, in another tab, wants to upgrade it.
        blocking: () => this.close(),
      });
    return (this.connection ??= open());
  }

  private setFailed(hasFailed: boolean): void {
    if (this.hasFailed === hasFailed) return;
    this.hasFailed = hasFailed;
    this.onChange();
  }
}

/** Returns how many writes there were. */
async function commit(
  transaction: Writing,
  prepare: (transaction: Transaction) => Write[] | Promise<Write[]>,
): Promise<number> {
  const done = transaction.done.then(
    () => true,
    () => false,
  );
  const requests: Promise<unknown>[] = [];
  try {
    for (const write of await prepare(transaction)) requests.push(send(transaction, write));
    // Without waiting for the answers, which a tab that is closing would never get.
    transaction.commit();
  } catch (error) {
    void Promise.allSettled(requests);
    transaction.abort();
    throw error;
  }
  const answers = await Promise.allSettled(requests);
  if (await done) return requests.length;
  const errors = answers.map((answer) => (answer as { reason?: Error }).reason ?? null);
  const isRefused = [transaction.error, ...errors].some(
    (error) => error?.name === 'ConstraintError',
  );
  throw isRefused ? new GuardError() : new Error('The write was aborted.');
}

function send(transaction: Writing, write: Write): Promise<unknown> {
  const store = transaction.objectStore(write.store);
  // Adding a key that is there aborts the transaction, so a guard needs no answer to be read.
  if ('guard' in write)
    return Promise.all([store.add(true, write.guard), store.delete(write.guard)]);
  return write.value === undefined ? store.delete(write.key) : store.put(write.value, write.key);
}

export async function rowsOf(
  transaction: Transaction,
  name: StoreName,
): Promise<[IDBValidKey, unknown][]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([
    store.getAllKeys(),
    store.getAll() as Promise<unknown[]>,
  ]);
  return keys.map((key, index) => [key, values[index]]);
}

/** Moves a row that makes no sense out of the way, and destroys nothing. */
export function settingAside(store: StoreName, key: IDBValidKey, value: unknown): Write[] {
  return [
    { store: 'settings', key: ['set aside', store, key], value: value ?? null },
    { store, key },
  ];
}
