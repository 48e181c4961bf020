/** Putting files and saved disks from the player's computer on disk A:. */
import { differingFiles } from '../../../../engine/disk.ts';
import { HIGH_SCORE_FILE } from '../../../../games/wheel/high-scores.ts';
import { refusalOf, type Note } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { looseFile, savedDisk, type Arrival } from './arrivals.ts';
import { place } from './placing.ts';
import { reportOnFiles, reportOnLists } from './report.ts';
import { diskOf } from './rules.ts';
import { offerNewDisk } from './running-game.ts';

export interface Picked {
  file: File;
  isSavedDisk: boolean;
}

export interface Added {
  note: Note;
  /** What passed its checks, if anything did. */
  found: 'lists' | 'files' | undefined;
}

/** A file that is refused does not keep out the others. Those go on together, or not at all. */
export async function addFiles(host: Host, picked: readonly Picked[]): Promise<Added> {
  const arrivals: Arrival[] = [];
  const refusals: (string | undefined)[] = [];
  let areLists = true as boolean;
  for (const { file, isSavedDisk } of picked) {
    const read = async (): Promise<void> => {
      arrivals.push(...(await (isSavedDisk ? savedDisk(file) : looseFile(file))));
      areLists &&= !isSavedDisk && arrivals.every(({ name }) => name.endsWith('.LST'));
    };
    refusals.push(await refusalOf(read, file.name));
  }

  let report: string[] = [];
  let offer: Note | undefined;
  const store = async (): Promise<void> => {
    let isChanged = false as boolean;
    await diskOf(host).change((files) => {
      const placing = place(files, arrivals);
      const hasScores = arrivals.some(({ name }) => name === HIGH_SCORE_FILE);
      report = areLists ? reportOnLists(placing) : reportOnFiles(placing, hasScores);
      isChanged = differingFiles(files, placing.files).length > 0;
      return placing.files;
    });
    if (isChanged) offer = await offerNewDisk(host);
  };
  if (arrivals.length > 0) refusals.push(await refusalOf(store));
  const words = [...report, ...refusals, offer?.words].filter(Boolean).join(' ');
  const kind = areLists ? 'lists' : 'files';
  return { note: { ...offer, words }, found: arrivals.length > 0 ? kind : undefined };
}
