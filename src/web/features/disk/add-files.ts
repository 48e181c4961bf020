/** Taking in files from the player's computer: backups, saved disks, lists and the disk's own files. */
import { errorMessageOf, ifValid } from '../../../engine/errors.ts';
import { HIGH_SCORE_FILE } from '../../../games/wheel/high-scores.ts';
import { readList } from '../../../puzzles/list.ts';
import type { Store } from '../../store/store.ts';
import { readBackup } from '../backup/backup-file.ts';
import { restore } from '../backup/restore.ts';
import { addLists, rowsOf, type NewList } from '../lists/library.ts';
import type { FileKind } from '../open-file/identify.ts';
import { addToDisk } from './add-to-disk.ts';
import { looseFile, savedDisk, type IncomingFile } from './incoming-files.ts';
import { reportOnFiles, reportOnLists } from './report.ts';

export interface Added {
  /** What was done, and what was refused. */
  words: string;
  /** Where to look for what passed its checks, if anywhere. */
  place: 'lists' | 'disk' | undefined;
}

/** A file that is refused does not keep out the others. Any kind but the first two is a loose file. */
export async function addFiles(store: Store, picked: readonly [File, FileKind][]): Promise<Added> {
  const [files, lists]: [IncomingFile[], NewList[]] = [[], []];
  const [reports, refusals]: [string[], (string | undefined)[]] = [[], []];
  const read = async (file: File, kind: FileKind): Promise<unknown> => {
    if (kind === 'backup') return reports.push(await restore(store, await readBackup(file)));
    for (const each of await (kind === 'saved disk' ? savedDisk(file) : looseFile(file))) {
      const list = each.name.endsWith('.LST') && ifValid(() => readList(each.bytes));
      if (list) lists.push({ title: list.title, rows: rowsOf(list), file: each.name });
      else files.push(each);
    }
    return undefined;
  };
  for (const [file, kind] of picked)
    refusals.push(await errorMessageOf(() => read(file, kind), file.name));

  const hasScores = files.some(({ name }) => name === HIGH_SCORE_FILE);
  const put = async (): Promise<unknown> =>
    reports.push(...reportOnFiles(await addToDisk(store, files), hasScores));
  if (files.length > 0) refusals.push(await errorMessageOf(put));
  reports.push(...reportOnLists(await addLists(store, lists)));
  return {
    words: [...reports, ...refusals].filter(Boolean).join(' '),
    place: files.length > 0 ? 'disk' : lists.length > 0 ? 'lists' : undefined,
  };
}
