/** The lists on disk A:, which their owner knows by their titles. */
import { areSameBytes, type Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import { spareName } from '../../../../machines/atari-st/floppy.ts';
import { stemOf } from '../../../../puzzles/import/files.ts';
import { readList, writeList, type List } from '../../../../puzzles/list.ts';
import type { StoredDisk } from '../../../store/disk.ts';
import { adding } from '../disk/changes.ts';

export interface Shelved extends List {
  /** Of its file. */
  name: string;
}

export function titleOf({ title }: Pick<List, 'title'>): string {
  return title || 'Untitled list';
}

/** Its title, with a number if an earlier list has the same. */
export function labelAmong(lists: readonly Shelved[], list: Shelved): string {
  const place = lists.filter(({ title }) => title === list.title).indexOf(list);
  return place > 0 ? `${titleOf(list)} (${place + 1})` : titleOf(list);
}

/** By title. A file that is not a list is left to the disk panel. */
export function listsOn(files: Files): Shelved[] {
  return Object.entries(files)
    .flatMap(([name, bytes]) => {
      try {
        return name.endsWith('.LST') ? [{ name, ...readList(bytes) }] : [];
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    })
    .sort(
      (a, b) =>
        a.title.localeCompare(b.title, undefined, { numeric: true }) ||
        a.name.length - b.name.length,
    );
}

/** Gives the name of its file, which is the old one if the disk already has this very list. */
export async function shelve(disk: StoredDisk, list: List): Promise<string> {
  const bytes = writeList(list);
  let name = '';
  await disk.change((files) => {
    const twin = listsOn(files).find((each) => areSameBytes(writeList(each), bytes));
    const wanted = `${stemOf(list.title.replace(/[./\\]/g, ''))}.LST`;
    name = twin?.name ?? (wanted in files ? spareName(wanted, Object.keys(files)) : wanted);
    return twin ? files : adding({ [name]: bytes })(files);
  });
  return name;
}
