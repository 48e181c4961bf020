/** The one file that holds everything. docs/storage.md describes it. */
import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import type { Setting } from '../../store/setting.ts';
import { dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import { Contest, Day, StoredList } from '../../store/rows.ts';
import { SessionRow } from '../../store/session-rows.ts';
import type { Store } from '../../store/store.ts';
import { listSettingsOf } from '../lists/settings.ts';
import { planOf } from '../new-game/play-modes.ts';
import { pageSettingsOf } from '../page-settings.ts';
import { paperOf } from '../printer/paper.ts';

export const BACKUP_FORMAT = 'reels-and-wheels/backup';
export const BACKUP_VERSION = 1;

const LARGEST_MB = 250;

/** A key that is a game's id, a space, and something that passes the test. */
const keyWith = (test: (rest: string) => boolean): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((key) => test(key.slice(key.indexOf(' ') + 1))),
  );
const isDate = (text: string | undefined): boolean => v.is(v.optional(Day.entries.begun), text);

const Backup = v.object({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(BACKUP_VERSION),
  lists: v.array(StoredList),
  disk: v.record(v.string(), v.object({ size: v.number(), data: v.string() })),
  days: v.record(keyWith(isDate), Day),
  results: v.record(
    keyWith((id) => isDate(dayOf(id))),
    Contest,
  ),
  sessions: v.array(v.object({ row: SessionRow, recording: v.unknown() })),
  settings: v.record(v.string(), v.unknown()),
});

export type Backup = v.InferOutput<typeof Backup>;

/** Every setting that a backup holds, loaded. */
export function settingsIn(
  store: Store,
): Promise<Pick<Setting<object>, 'key' | 'value' | 'restore'>[]> {
  const all = [pageSettingsOf, playerOf, planOf, listSettingsOf, paperOf];
  return Promise.all(all.map((settingOf) => settingOf(store).load()));
}

export async function readBackup(file: File): Promise<Backup> {
  if (file.size > LARGEST_MB * 1024 * 1024)
    throw new InputError(`The file is too large for a backup: the limit is ${LARGEST_MB} MB.`);
  const text = await file.text();
  if (!text.includes(BACKUP_FORMAT))
    throw new InputError('The file is not one that Save everything or Save the disk made.');
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), Backup), text, {
    abortEarly: true,
  });
  if (success) return output;
  const [{ path, input }] = issues;
  const part = path?.[0].key as string | undefined;
  if (part === 'version' && typeof input === 'number' && input > BACKUP_VERSION)
    throw new InputError('The backup is from a newer version of this page, so update this one.');
  throw new InputError(
    part
      ? `The backup is damaged in its "${part}", so nothing was restored.`
      : 'The backup is cut short or damaged, so nothing was restored.',
  );
}
