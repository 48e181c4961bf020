/** Merging a backup with what is here. Nothing is removed or replaced, so doing it twice changes nothing. */
import { identityOf } from '../../../contests/identity.ts';
import { errorMessageOf, InputError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { checkRecording, type Recording } from '../../../engine/recording.ts';
import { counted } from '../../../engine/words.ts';
import { WHEEL_DRIVE } from '../../../games/wheel/drive.ts';
import { CAPACITY, isFileName } from '../../../machines/atari-st/floppy.ts';
import { findGame } from '../../games/cards.ts';
import { NO_RESULTS, type ContestResults, type Day } from '../../store/rows.ts';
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
  const games = new Map<string, Game>();
  for (const { own, others } of Object.values(backup.results))
    for (const { game } of [...(own ? [own] : []), ...others].map(checkRecording))
      games.set(game, await findGame(game));

  const counts = { list: 0, file: 0, 'high score': 0, game: 0, day: 0, contest: 0 };
  const refusal = await errorMessageOf(async () => {
    const { placed, scores } = await addToDisk(store, files);
    [counts.file, counts['high score']] = [placed.filter(({ isNew }) => isNew).length, scores];
  }, 'Disk A:');
  counts.list = (await addLists(store, backup.lists)).filter(({ isNew }) => isNew).length;
  counts.day = await merge(store.days, backup.days, mergedDay);
  counts.contest = await merge(store.results, backup.results, (here, row) =>
    mergedResults(games, here, row),
  );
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

/** If the player has a try in both, the backup's joins the others' results. */
function mergedResults(
  games: ReadonlyMap<string, Game>,
  here = NO_RESULTS,
  restored: ContestResults,
): ContestResults {
  const own = here.own ?? restored.own;
  const others: Recording[] = [...here.others];
  // A game that is known by its JSON need not be replayed for its id.
  const known = [...(own ? [own] : []), ...others];
  const texts = new Set(known.map((each) => JSON.stringify(each)));
  const fresh = [...(restored.own ? [restored.own] : []), ...restored.others].filter(
    (each) => !texts.has(JSON.stringify(each)),
  );
  const idOf = (each: Recording): string => {
    const game = games.get(each.game);
    return game ? identityOf(game, each) : '';
  };
  const ids = new Set(fresh.length > 0 ? known.map(idOf) : []);
  others.push(...fresh.filter((each) => !ids.has(idOf(each))));
  return { own, others, formerPlayers: { ...here.formerPlayers, ...restored.formerPlayers } };
}
