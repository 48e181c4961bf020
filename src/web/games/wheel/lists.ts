/** The user's lists, as a game of Wheel meets them: as .LST files beside those of disk A:. */
import type { Files } from '../../../engine/disk.ts';
import { CAPACITY, MOST_FILES } from '../../../machines/atari-st/floppy.ts';
import { faultIn, PUZZLES_PER_LIST, spelt, writeList, type List } from '../../../puzzles/list.ts';
import type { ListRow, StoredList } from '../../store/rows.ts';

const faults = new WeakMap<ListRow, string | undefined>();
const files = new WeakMap<StoredList, Uint8Array | undefined>();

/** Why a row cannot be played, if it cannot. It is cached, since the editor asks at every key. */
export function faultOf(row: ListRow): string | undefined {
  if (!faults.has(row)) faults.set(row, faultIn(spelt(row)));
  return faults.get(row);
}

/** The rows that can be played. */
export function playablePart({ title, rows }: Pick<StoredList, 'title' | 'rows'>): List {
  const sound = rows.filter((row) => !faultOf(row));
  return { title, puzzles: sound.slice(0, PUZZLES_PER_LIST).map(spelt) };
}

/** Nothing, for a list with no row that can be played. */
export function fileOf(list: StoredList): Uint8Array | undefined {
  if (!files.has(list)) {
    const playable = playablePart(list);
    files.set(list, playable.puzzles.length > 0 ? writeList(playable) : undefined);
  }
  return files.get(list);
}

/** As many of the latest as a second floppy would hold, and the one called `wanted` in any case. */
export function listFiles(lists: Iterable<StoredList>, wanted?: string): Files {
  const latestFirst = [...lists].sort((a, b) => b.savedAt - a.savedAt);
  const chosen: Files = {};
  let [count, size] = [0, 0];
  for (const list of latestFirst) {
    const hasRoom = count < MOST_FILES && size <= CAPACITY;
    const bytes = hasRoom || list.file === wanted ? fileOf(list) : undefined;
    if (!bytes) continue;
    [count, size] = [count + 1, size + bytes.length];
    if (size <= CAPACITY || list.file === wanted) chosen[list.file] = bytes;
  }
  return chosen;
}
