/** The page's IndexedDB. docs/storage.md says what is kept, and in what form. */
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { InputError } from '../../engine/errors.ts';

const NAME = 'reels-and-wheels';

const VERSION = 2;

const STORES = [
  'sessions',
  'moves',
  'startingDisks',
  'claims',
  'disk',
  'diskChanges',
  'lists',
  'results',
  'days',
  'settings',
  'damaged',
] as const;

/** Of several tabs that wait for an older one to close, only the first gets a `blocked` event. */
const BLOCKED_AFTER_MS = 5000;

export type StoreName = (typeof STORES)[number];

/** Its rows are untyped, since any of them may be damaged. */
export type Transaction = IDBPTransaction<unknown, string[], IDBTransactionMode>;

export type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

type Migrate = (upgrade: Upgrade) => Promise<void>;

type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Stores a value, or with none removes it. A guard refuses the whole write if its key is there. */
export type Write =
  | { store: StoreName; key: IDBValidKey | IDBKeyRange; value?: unknown }
  | { store: StoreName; guard: IDBValidKey };

export type WriteResult = 'stored' | 'refused' | 'failed';

class GuardError extends Error {}

export class Database {
  /** Whether the browser refused the last write, or will not open the database. */
  hasFailed = false;
  /** Whether a tab of an older version has the database open, so that it cannot be upgraded yet. */
  isBlocked = false;

  private connection: Promise<IDBPDatabase> | undefined;
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly transactions = new Set<Transaction>();

  constructor(
    private readonly onChange: () => void,
    private readonly loadMigration: () => Promise<Migrate>,
  ) {}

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
  abortReads(): void {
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
  ): IDBPTransaction<unknown, string[], Mode> {
    const transaction = open.transaction<string[], Mode>([...STORES], mode);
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
    return (this.connection ??= this.open());
  }

  /** An upgrade cannot wait for a fetch, so one that needs the migration is aborted and begun again. */
  private async open(migrate?: Migrate): Promise<IDBPDatabase> {
    let needsMigration = false as boolean;
    const timer = setTimeout(() => this.setBlocked(true), BLOCKED_AFTER_MS);
    const unblock = (): void => {
      clearTimeout(timer);
      this.setBlocked(false);
    };
    try {
      return await openDB(NAME, VERSION, {
        upgrade(database, oldVersion, _, upgrade) {
          unblock();
          upgrade.done.catch(() => undefined);
          for (const name of STORES)
            if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
          needsMigration = oldVersion > 0 && !migrate;
          if (needsMigration) upgrade.abort();
          else migrate?.(upgrade).catch(() => upgrade.error ?? upgrade.abort());
        },
        blocked: () => this.setBlocked(true),
        // A later version, in another tab, wants to upgrade it.
        blocking: () => this.close(),
      }).finally(unblock);
    } catch (error) {
      if (!needsMigration) throw error;
      return this.open(await this.loadMigration());
    }
  }

  private setBlocked(isBlocked: boolean): void {
    if (this.isBlocked === isBlocked) return;
    this.isBlocked = isBlocked;
    this.onChange();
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
export function setAside(store: StoreName, key: IDBValidKey, value: unknown): Write[] {
  return [
    { store: 'damaged', key: [store, key], value: value ?? null },
    { store, key },
  ];
}
