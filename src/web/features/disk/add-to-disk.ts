import { diskOf } from '../../games/wheel/disk.ts';
import type { Store } from '../../store/store.ts';
import type { IncomingFile } from './incoming-files.ts';
import { mergeFiles, type MergeResult } from './merge-files.ts';

/** They go on together or, if there is no room, not at all. */
export async function addToDisk(
  store: Store,
  files: readonly IncomingFile[],
): Promise<MergeResult> {
  let result = mergeFiles({}, []);
  await diskOf(store).change((disk) => (result = mergeFiles(disk, files)).files);
  return result;
}
