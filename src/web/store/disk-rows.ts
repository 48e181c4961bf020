/** How disk A: lies in the database. */
import * as v from 'valibot';
import { differingFiles, fitsOn, type Drive, type Files } from '../../engine/disk.ts';
import { rowsOf, setAside, type Transaction, type Write } from './database.ts';
import { FileChange, Merged, type Ledger } from './file-changes.ts';

/** The names of the shipped files that this browser has been given, whatever became of them. */
const GIVEN = 'shipped';

const rowsCalled = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [kind, []]);

export function mergedKey(id: string): IDBValidKey {
  return ['merged', id];
}

export function changeWrite(change: FileChange): Write {
  return { store: 'diskChanges', key: ['change', change.id, ...change.serial], value: change };
}

export interface DiskRows {
  /** With any shipped file that is new to this browser. */
  ledger: Ledger;
  /** Those that were stored with their moves, and may not have been merged yet. */
  changes: FileChange[];
  hasDamage: boolean;
  /** What turns these rows into another ledger, in which the changes have been merged. */
  writesFor(next: Ledger): Write[];
}

export async function readDisk(transaction: Transaction, drive: Drive): Promise<DiskRows> {
  const changeStore = transaction.objectStore('diskChanges');
  const [rows, givenRow, changeRows, mergedRows] = await Promise.all([
    rowsOf(transaction, 'disk'),
    changeStore.get(GIVEN) as Promise<unknown>,
    changeStore.getAll(rowsCalled('change')) as Promise<unknown[]>,
    changeStore.getAll(rowsCalled('merged')) as Promise<unknown[]>,
  ]);
  const stored: Files = {};
  const tidying: Write[] = [];
  for (const [name, bytes] of rows) {
    const isFile = typeof name === 'string' && bytes instanceof Uint8Array;
    if (isFile && fitsOn(drive, { ...stored, [name]: bytes })) stored[name] = bytes;
    else tidying.push(...setAside('disk', name, bytes));
  }
  const hasDamage = tidying.length > 0;
  if (changeRows.length > 0) tidying.push({ store: 'diskChanges', key: rowsCalled('change') });

  // A shipped file is offered once: it never replaces a user's, or comes back after being removed.
  const given: unknown[] = Array.isArray(givenRow) ? givenRow : [];
  const fresh = Object.entries(drive.shipped()).filter(([name]) => !given.includes(name));
  const files = fresh.reduce((disk, [name, bytes]) => {
    const fuller = { [name]: bytes, ...disk };
    return fitsOn(drive, fuller) ? fuller : disk;
  }, stored);
  if (fresh.length > 0)
    tidying.push({
      store: 'diskChanges',
      key: GIVEN,
      value: [...given, ...fresh.map(([name]) => name)],
    });

  const merged = Object.fromEntries(
    mergedRows.filter((row) => v.is(Merged, row)).map((row) => [row.id, row]),
  );
  return {
    ledger: { files, merged, events: [] },
    changes: changeRows.filter((row) => v.is(FileChange, row)),
    hasDamage,
    writesFor: (next) => [
      ...tidying,
      ...differingFiles(stored, next.files).map((key): Write => ({
        store: 'disk',
        key,
        value: next.files[key],
      })),
      ...Object.entries(next.merged)
        .filter(([id, row]) => row !== merged[id])
        .map(([id, value]): Write => ({ store: 'diskChanges', key: mergedKey(id), value })),
    ],
  };
}
