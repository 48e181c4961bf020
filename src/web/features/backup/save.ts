import { errorMessageOf } from '../../../engine/errors.ts';
import { pack } from '../../../engine/packing.ts';
import { diskOf } from '../../games/wheel/disk.ts';
import { today } from '../../session/calendar.ts';
import type { Store } from '../../store/store.ts';
import { download } from '../../widgets/download.ts';
import type { Host } from '../host.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, settingsIn, type Backup } from './backup-file.ts';

export async function saveEverything({ store, notes }: Host): Promise<void> {
  const backup = await backupOf(store);
  const name = `reels-and-wheels-${today()}.json`;
  download(name, [JSON.stringify(backup), '\n'], 'application/json');
  notes.add({
    words: `Your lists, disk A:, streaks, results, games and settings are in ${name}. Restore brings them into any browser.`,
  });
}

/** It includes whatever storage has refused, and this tab still holds. */
export async function backupOf(store: Store): Promise<Backup> {
  const disk = diskOf(store);
  await disk.load();
  const sessions: Backup['sessions'] = [];
  for (const row of await store.sessions.list()) {
    if (row.phase === 'fresh') continue;
    // One that is damaged cannot be played here either.
    await errorMessageOf(async () =>
      sessions.push({ row, recording: await store.sessions.recordingOf(row.id) }),
    );
  }
  const files = Object.entries(disk.files).map(
    ([name, bytes]) => [name, { size: bytes.length, data: pack(bytes) }] as const,
  );
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    lists: [...(await store.lists.load()).values()],
    disk: Object.fromEntries(files),
    days: Object.fromEntries(await store.days.load()),
    results: Object.fromEntries(await store.results.load()),
    sessions,
    settings: Object.fromEntries((await settingsIn(store)).map(({ key, value }) => [key, value])),
  };
}
