/** The user's lists, which they know by their titles. */
import { range } from '../../../engine/lists.ts';
import { copyName, isFileName } from '../../../machines/atari-st/floppy.ts';
import { stemOf } from '../../../puzzles/files.ts';
import type { Report } from '../../../puzzles/import/report.ts';
import { LONGEST, PUZZLES_PER_LIST, spelt, type List } from '../../../puzzles/list.ts';
import { diskOf, WHEEL_DISK } from '../../games/wheel/disk.ts';
import { faultOf } from '../../games/wheel/lists.ts';
import { newId } from '../../store/ids.ts';
import type { ListRow, StoredList } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';

/** It keeps its id, its file's name and its dates, if it has them and they are free. */
export type NewList = Pick<StoredList, 'title' | 'rows'> & Partial<StoredList>;

export interface AddedList {
  list: StoredList;
  /** False if this very list was there already. */
  isNew: boolean;
}

export interface LabelledList extends StoredList {
  /** Its title, with a number if an earlier list has the same. */
  label: string;
}

export const BLANK_ROW: ListRow = { text: '', category: '', clue: '' };

export function isBlank({ text, category, clue }: ListRow): boolean {
  return (text + category + clue).trim() === '';
}

export function rowsOf({ puzzles }: Pick<List, 'puzzles'>): ListRow[] {
  return puzzles.map(({ text, category = '', clue = '' }) => ({ text, category, clue }));
}

/** An import's puzzles, and in their places the rows that need mending. */
export function rowsIn({ shape, puzzles, skipped }: Report): ListRow[] {
  const faulty = skipped.flatMap(({ line, puzzle }) => (puzzle ? { line, ...puzzle } : []));
  const all = [...puzzles, ...faulty];
  return rowsOf({ puzzles: shape === 'columns' ? all : all.sort((a, b) => a.line - b.line) });
}

/** As many lists as the rows need. They are numbered if there are several, or others before them. */
export function listsOf(title: string, rows: ListRow[], firstNumber = 1): NewList[] {
  const count = Math.ceil(rows.length / PUZZLES_PER_LIST);
  return range(count).map((index) => {
    const number = count > 1 || firstNumber > 1 ? `, part ${firstNumber + index}` : '';
    return {
      title:
        Array.from(title)
          .slice(0, LONGEST.title - number.length)
          .join('') + number,
      rows: rows.slice(index * PUZZLES_PER_LIST, (index + 1) * PUZZLES_PER_LIST),
    };
  });
}

export function titleOf({ title }: Pick<List, 'title'>): string {
  return title.trim() || 'Untitled list';
}

/** By title, and then the earliest first. */
export function labelled(lists: ReadonlyMap<string, StoredList>): LabelledList[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const counts = new Map<string, number>();
  return [...lists.values()]
    .sort((a, b) => compare(titleOf(a), titleOf(b)) || a.addedAt - b.addedAt)
    .map((list) => {
      const title = titleOf(list);
      const count = (counts.get(title) ?? 0) + 1;
      counts.set(title, count);
      return { ...list, label: count > 1 ? `${title} (${count})` : title };
    });
}

/** No list is replaced: another version of one comes in beside it, as the later of the two. */
export async function addLists(store: Store, lists: readonly NewList[]): Promise<AddedList[]> {
  await WHEEL_DISK.load(store);
  const stored = [...store.lists.rows.values()];
  const titles = new Set(stored.map(titleOf));
  const ids = new Set(store.lists.rows.keys());
  const files = new Set([...Object.keys(diskOf(store).files), ...stored.map(({ file }) => file)]);
  const wanted = new Set(lists.map(titleOf));
  // A list's file or link has only the rows that can be played.
  const twins = new Map(
    stored
      .filter((list) => wanted.has(titleOf(list)))
      .flatMap((list) =>
        [list, { ...list, rows: list.rows.filter((row) => !faultOf(row)) }].map((form) => [
          contentsOf(form),
          list,
        ]),
      ),
  );
  const added = lists.map((given): AddedList => {
    const twin = twins.get(contentsOf(given));
    if (twin) return { list: twin, isNew: false };
    const now = Date.now();
    const { id = newId(), addedAt = now, savedAt = now } = given;
    const list = {
      ...given,
      id: ids.has(id) ? newId() : id,
      file: freeName(given, files),
      addedAt: titles.has(titleOf(given)) ? now : addedAt,
      savedAt,
    };
    ids.add(list.id);
    files.add(list.file);
    if (!given.id) twins.set(contentsOf(list), list);
    return { list, isNew: true };
  });
  await store.lists.updateAll(
    added.filter(({ isNew }) => isNew).map(({ list }) => [list.id, () => list]),
  );
  return added;
}

/** The change is made to the list as it is stored, or as it is here if another tab has deleted it. */
export function changeList(
  store: Store,
  list: StoredList,
  change: (list: StoredList) => Partial<StoredList>,
): Promise<void> {
  const savedAt = Date.now();
  return store.lists.update(list.id, (stored = list) => ({
    ...stored,
    ...change(stored),
    savedAt,
  }));
}

function contentsOf(list: NewList): string {
  return JSON.stringify([titleOf(list), list.rows.filter((row) => !isBlank(row)).map(spelt)]);
}

function freeName({ title, file = '' }: NewList, taken: ReadonlySet<string>): string {
  const isFit = isFileName(file) && file.endsWith('.LST');
  const wanted = isFit ? file : `${stemOf(title.replace(/[./\\]/g, ''))}.LST`;
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = copyName(wanted, copy);
  return name;
}
