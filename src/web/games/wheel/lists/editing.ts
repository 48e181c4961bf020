/** A list as the editor has it. Sound rows are in the file, and the rest are kept beside it. */
import { sizesOf } from '../../../../engine/disk.ts';
import { checkFits } from '../../../../machines/atari-st/floppy.ts';
import { faultIn, spelt, writeList, type List, type ListPuzzle } from '../../../../puzzles/list.ts';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { memoryOf } from './memory.ts';
import type { Shelved } from './shelf.ts';

export type Row = Required<ListPuzzle>;

export interface Edited extends List {
  puzzles: Row[];
}

export const BLANK_ROW: Row = { text: '', category: '', clue: '' };

const faults = new WeakMap<Row, string | undefined>();

export function isBlank({ text, category, clue }: Row): boolean {
  return (text + category + clue).trim() === '';
}

/** Remembered, since every key asks it of every row. */
export function faultOf(row: Row): string | undefined {
  if (!faults.has(row)) faults.set(row, faultIn(spelt(row)));
  return faults.get(row);
}

export function openToEdit(host: Host, { name, title, puzzles }: Shelved): Edited {
  const rows = puzzles.map((puzzle) => ({ ...BLANK_ROW, ...puzzle }));
  for (const { at, ...row } of memoryOf(host).value.unfinished[name] ?? []) rows.splice(at, 0, row);
  return { title, puzzles: rows };
}

export function keepUnfinished(host: Host, name: string, rows: readonly Row[]): void {
  const memory = memoryOf(host);
  const own = rows.flatMap((row, at) => (!isBlank(row) && faultOf(row) ? [{ at, ...row }] : []));
  const all = Object.entries({ ...memory.value.unfinished, [name]: own });
  memory.change({ unfinished: Object.fromEntries(all.filter(([, each]) => each.length > 0)) });
}

/** A file cannot be empty, so with no sound row it has the puzzles from `before` the editing. */
export function bytesOf({ title, puzzles }: Edited, before: List): Uint8Array {
  const sound = puzzles.filter((row) => !faultOf(row));
  return writeList({ title, puzzles: sound.length > 0 ? sound : before.puzzles });
}

/** Pasted lines or cells, as rows. Nothing, if it is one cell, which is only typing. */
export function rowsIn(pasted: string): Row[] | undefined {
  if (!/[\t\r\n]/.test(pasted.trim())) return undefined;
  const lines = pasted.split(/[\r\n]+/).map((line) => line.split('\t'));
  return lines
    .map(([text = '', category = '', ...clue]) => ({ text, category, clue: clue.join(' ') }))
    .filter((row) => !isBlank(row));
}

export async function replaceFile(host: Host, name: string, bytes: Uint8Array): Promise<void> {
  await diskOf(host).change((files) => {
    const changed = { ...files, [name]: bytes };
    checkFits(sizesOf(changed));
    return changed;
  });
}
