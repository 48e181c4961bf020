import * as v from 'valibot';
import type { Context } from './context.ts';
import { settingAside, type Write } from './database.ts';

/** A few values that are kept together in one row, such as the page's settings. */
export class Kept<Values extends object> {
  value: Values;

  private changes = 0;
  private savedChanges = 0;

  /** Every field of the schema has a default. */
  constructor(
    private readonly context: Context,
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Values>,
  ) {
    this.value = v.parse(schema, {});
  }

  async load(): Promise<void> {
    const { context, key, schema, changes } = this;
    const row: unknown = await context.database.read((reading) =>
      reading.objectStore('settings').get(key),
    );
    if (row === undefined || changes !== this.changes || changes !== this.savedChanges) return;
    const { success, output, issues } = v.safeParse(schema, row);
    const damaged = issues?.map(({ path }) => path?.[0].key) ?? [];
    const sound = Object.entries(damaged.includes(undefined) ? {} : (row as object)).filter(
      ([field]) => !damaged.includes(field),
    );
    this.value = success ? output : v.parse(schema, Object.fromEntries(sound));
    context.emit({ kind: 'changed' });
    if (success) return;
    await context.database.write(() => [...settingAside('settings', key, row), this.writing()]);
    context.emit({ kind: 'set aside', what: 'settings' });
  }

  change(changes: Partial<Values>): void {
    this.value = { ...this.value, ...changes };
    this.changes += 1;
    this.context.emit({ kind: 'changed' });
    void this.save();
  }

  async save(): Promise<void> {
    const { context, changes } = this;
    if (changes === this.savedChanges) return;
    if ((await context.database.write(() => [this.writing()])) !== 'stored') return;
    this.savedChanges = changes;
    context.broadcast({ kind: 'changed' });
  }

  private writing(): Write {
    return { store: 'settings', key: this.key, value: this.value };
  }
}
