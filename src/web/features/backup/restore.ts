/** Merging a backup with what is here. Nothing is removed or replaced, so doing it twice changes nothing. */
import { errorMessageOf, InputError } from '../../../engine/errors.ts';
import { checkRecording } from '../../../engine/recording.ts';
import { counted } from '../../../engine/words.ts';
import { WHEEL_DRIVE } from '../../../games/wheel/drive.ts';
import { CAPACITY, isFileName } from '../../../machines/atari-st/floppy.ts';
import { findCard } from '../../games/cards.ts';
import { mergedContests } from '../../store/contests.ts';
import type { Day } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../store/table.ts';
import { addToDisk } from '../disk/add-to-disk.ts';
import { sourceOf, type IncomingFile } from '../disk/incoming-files.ts';
import { addLists } from '../lists/library.ts';
import { settingsIn, type Backup } from './backup-file.ts';

/** Returns what was done, in words. */
export async function restore(store: Store, backup: Backup): Promise<string> {
  // Whatever can be refused is read before anything is written.
  const files = filesIn(backup);
  const known = new Set((await store.sessions.list()).map(({ id }) => id));
  const sessions = backup.sessions
    .filter(({ row }) => !known.has(row.id))
    .map(({ row, recording }) => ({ row, recording: checkRecording(recording) }));
  for (const { results } of Object.values(backup.results))
    for (const { recording } of results) findCard(checkRecording(recording).game);

  const counts = { list: 0, file: 0, 'high score': 0, game: 0, day: 0, contest: 0 };
  const refusal = await errorMessageOf(async () => {
    const { placed, scores } = await addToDisk(store, files);
    [counts.file, counts['high score']] = [placed.filter(({ isNew }) => isNew).length, scores];
  }, 'Disk A:');
  counts.list = (await addLists(store, backup.lists)).filter(({ isNew }) => isNew).length;
  counts.day = await merge(store.days, backup.days, mergedDay);
  counts.contest = await merge(store.results, backup.results, mergedContests);
  if ((await store.sessions.restore(sessions)) === 'stored') counts.game = sessions.length;
  for (const setting of await settingsIn(store))
    setting.restore(backup.settings[setting.key] ?? {});
  await store.flush();

  const restored = Object.entries(counts).flatMap(([thing, count]) =>
    count > 0 ? counted(count, thing) : [],
  );
  const words =
    restored.length > 0
      ? `Restored ${new Intl.ListFormat('en-GB').format(restored)}.`
      : !refusal && 'Everything in the backup is here already.';
  return [words, refusal].filter(Boolean).join(' ');
}

function filesIn({ disk }: Backup): IncomingFile[] {
  return Object.entries(disk).map(([name, { size, data }]) => {
    const bytes = isFileName(name) && size <= CAPACITY && WHEEL_DRIVE.unpack(data, size);
    if (!bytes)
      throw new InputError('The backup is damaged in its "disk", so nothing was restored.');
    return { name, bytes, source: sourceOf(name) };
  });
}

/** Returns how many rows gained something. */
async function merge<Row>(
  table: Table<Row>,
  rows: Record<string, Row>,
  merged: (here: Row | undefined, restored: Row) => Row,
): Promise<number> {
  const stored = await table.load();
  const gains = Object.entries(rows).filter(
    ([key, row]) =>
      JSON.stringify(merged(stored.get(key), row)) !== JSON.stringify(stored.get(key)),
  );
  await table.updateAll(gains.map(([key, row]) => [key, (here) => merged(here, row)]));
  return gains.length;
}

/** The first try counts, and with it the day on which it was begun. */
function mergedDay(here: Day | undefined, restored: Day): Day {
  if (!here) return restored;
  if ((here.score === undefined) !== (restored.score === undefined))
    return here.score === undefined ? restored : here;
  return restored.begun < here.begun ? restored : here;
}
