/** Disk A:, as it lasts between visits and is shared between tabs. A run works on a copy. */
import { differingFiles, type Files } from '../../engine/disk.ts';
import { ifValid } from '../../engine/errors.ts';
import type { Context } from './context.ts';
import type { WriteResult } from './database.ts';
import { readDisk } from './disk-rows.ts';
import { merge, type DiskRules, type FileChange, type Ledger } from './file-changes.ts';

/** From the disk as it is to the disk as it should be. It may throw an `InputError`, and be run again. */
export type Update = (files: Files) => Files;

type Step = Update | FileChange;

export class StoredDisk {
  files: Files = {};

  /** As last read. Until then, and if it cannot be, it is the shipped disk. */
  private stored: Ledger;
  /** Those that storage refused. They hold in this tab, and go with its next write. */
  private unsaved: Step[] = [];
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: Context,
    private readonly rules: DiskRules,
  ) {
    this.stored = { files: rules.drive.shipped(), merged: {}, events: [] };
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** Reads the disk afresh, and stores whatever could not be stored before. */
  async load(): Promise<void> {
    await this.change();
  }

  /** Reads, updates and writes in one transaction, so that no other tab's change is written over. */
  change(...steps: Step[]): Promise<WriteResult> {
    const result = this.last.then(() => this.transact(steps));
    this.last = result.catch(() => undefined);
    return result;
  }

  async settled(): Promise<void> {
    await this.last;
  }

  private async transact(steps: Step[]): Promise<WriteResult> {
    const { context } = this;
    let next: Ledger | undefined;
    let hasDamage = false as boolean;
    const result = await context.database.write(async (transaction) => {
      const rows = await readDisk(transaction, this.rules.drive);
      [this.stored, hasDamage] = [rows.ledger, rows.hasDamage];
      next = this.after(this.withUnsaved(), [...rows.changes, ...steps]);
      return rows.writesFor(next);
    });
    if (result === 'stored' && next) {
      const isChanged = differingFiles(this.stored.files, next.files).length > 0;
      [this.stored, this.unsaved] = [{ ...next, events: [] }, []];
      if (isChanged) context.broadcast({ kind: 'changed', store: 'disk' });
      if (isChanged) context.emit({ kind: 'saved' });
      if (hasDamage) context.emit({ kind: 'set aside', store: 'disk' });
    } else {
      next = this.after({ ...this.withUnsaved(), events: [] }, steps);
      this.unsaved.push(...steps);
    }
    this.files = next.files;
    for (const event of next.events) context.emit(event);
    context.emit({ kind: 'changed', store: 'disk' });
    return result;
  }

  private after(ledger: Ledger, steps: readonly Step[]): Ledger {
    return steps.reduce(
      (last, step) =>
        typeof step === 'function'
          ? { ...last, files: step(last.files) }
          : merge(last, step, this.rules),
      ledger,
    );
  }

  private withUnsaved(): Ledger {
    // Another tab may since have made a step impossible.
    return this.unsaved.reduce(
      (ledger, step) => ifValid(() => this.after(ledger, [step])) ?? ledger,
      this.stored,
    );
  }
}
