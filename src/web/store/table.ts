import * as v from 'valibot';
import type { Context } from './context.ts';
import { rowsOf, setAside, type StoreName, type Transaction, type Write } from './database.ts';

/** From a row as it is to the row as it should be. Nothing stands for no row. It may be run again. */
export type RowUpdate<Row> = (row: Row | undefined) => Row | undefined;

/**
 * The rows of one object store. An update shows at once, and is then made to the stored row in one
 * transaction, so that it overwrites no other tab's. If storage refuses it, it goes with the next.
 */
export class Table<Row> {
  /** Those that have been loaded or updated. It is a new map after each change. */
  rows: ReadonlyMap<string, Row> = new Map();

  private readonly stored = new Map<string, Row>();
  private unsaved: [key: string, update: RowUpdate<Row>][] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: Context,
    readonly name: StoreName,
    private readonly schema: v.GenericSchema<unknown, Row>,
  ) {}

  /** Reads some rows afresh, or all of them. */
  async load(keys?: readonly string[]): Promise<ReadonlyMap<string, Row>> {
    await this.inTurn(async () => {
      const { database } = this.context;
      const repairs = await database.read((transaction) => this.read(transaction, keys));
      if (repairs?.length && (await database.write(() => repairs)) === 'stored')
        this.context.emit({ kind: 'set aside', store: this.name });
      this.publish();
    });
    return this.rows;
  }

  async get(key: string): Promise<Row | undefined> {
    return (await this.load([key])).get(key);
  }

  update(key: string, update: RowUpdate<Row>): Promise<void> {
    return this.updateAll([[key, update]]);
  }

  updateAll(updates: readonly [key: string, update: RowUpdate<Row>][]): Promise<void> {
    this.unsaved = [...this.unsaved, ...updates];
    this.publish();
    return this.save();
  }

  save(): Promise<void> {
    return this.inTurn(async () => {
      const { context, name: store, unsaved } = this;
      if (unsaved.length === 0) return;
      const keys = [...new Set(unsaved.map(([key]) => key))];
      let updated = new Map<string, Row>();
      const result = await context.database.write(async (transaction) => {
        const repairs = await this.read(transaction, keys);
        updated = this.withUpdates(unsaved);
        return [...repairs, ...keys.map((key) => ({ store, key, value: updated.get(key) }))];
      });
      if (result !== 'stored') return;
      for (const key of keys) put(this.stored, key, updated.get(key));
      this.unsaved = this.unsaved.slice(unsaved.length);
      this.publish();
      context.broadcast({ kind: 'changed', store, keys });
      context.emit({ kind: 'saved' });
    });
  }

  /** Returns the writes that set aside any row that is damaged. */
  private async read(transaction: Transaction, keys?: readonly string[]): Promise<Write[]> {
    const store = transaction.objectStore(this.name);
    const rows = keys
      ? await Promise.all(keys.map(async (key) => [key, await store.get(key)] as [string, unknown]))
      : await rowsOf(transaction, this.name);
    if (!keys) this.stored.clear();
    return rows.flatMap(([key, row]) => {
      const { success, output } = v.safeParse(v.optional(this.schema), row);
      if (typeof key !== 'string') return setAside(this.name, key, row);
      put(this.stored, key, success ? output : undefined);
      return success ? [] : setAside(this.name, key, row);
    });
  }

  private withUpdates(updates: typeof this.unsaved): Map<string, Row> {
    const rows = new Map(this.stored);
    for (const [key, update] of updates) put(rows, key, update(rows.get(key)));
    return rows;
  }

  private publish(): void {
    this.rows = this.withUpdates(this.unsaved);
    this.context.emit({ kind: 'changed', store: this.name });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }
}

function put<Row>(rows: Map<string, Row>, key: string, row: Row | undefined): void {
  if (row === undefined) rows.delete(key);
  else rows.set(key, row);
}
