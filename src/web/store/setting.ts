import * as v from 'valibot';
import type { Context } from './context.ts';
import { setAside, type Write } from './database.ts';

/** A few values that are kept together in one row, such as the page's settings. */
export class Setting<Values extends object> {
  value: Values;

  private changes = 0;
  private savedChanges = 0;

  /** Every field of the schema has a default. */
  constructor(
    private readonly context: Context,
    readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Values>,
  ) {
    this.value = v.parse(schema, {});
  }

  /** Returns itself. */
  async load(): Promise<this> {
    const { context, key, schema, changes } = this;
    const row: unknown = await context.database.read((reading) =>
      reading.objectStore('settings').get(key),
    );
    if (row === undefined || changes !== this.changes || changes !== this.savedChanges) return this;
    this.value = this.soundFieldsOf(row);
    context.emit({ kind: 'changed' });
    if (v.is(schema, row)) return this;
    await context.database.write(() => [...setAside('settings', key, row), this.rowWrite()]);
    context.emit({ kind: 'set aside', store: 'settings' });
    return this;
  }

  /** Takes a backup's value for each field that still has its default. */
  restore(row: unknown): void {
    const [defaults, restored] = [this.soundFieldsOf({}), this.soundFieldsOf(row)];
    const isDefault = (values: Values, field: keyof Values): boolean =>
      JSON.stringify(values[field]) === JSON.stringify(defaults[field]);
    const fields = (Object.keys(restored) as (keyof Values)[]).filter(
      (field) => isDefault(this.value, field) && !isDefault(restored, field),
    );
    for (const field of fields) this.change({ ...this.value, [field]: restored[field] });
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
    if ((await context.database.write(() => [this.rowWrite()])) !== 'stored') return;
    this.savedChanges = changes;
    context.broadcast({ kind: 'changed', store: 'settings', keys: [this.key] });
    context.emit({ kind: 'saved' });
  }

  /** With the default in place of each field that is damaged. */
  private soundFieldsOf(row: unknown): Values {
    const damaged = v.safeParse(this.schema, row).issues?.map(({ path }) => path?.[0].key) ?? [];
    const sound = Object.entries(damaged.includes(undefined) ? {} : (row as object)).filter(
      ([field]) => !damaged.includes(field),
    );
    return v.parse(this.schema, Object.fromEntries(sound));
  }

  private rowWrite(): Write {
    return { store: 'settings', key: this.key, value: this.value };
  }
}
