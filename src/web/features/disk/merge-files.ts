/** Adding files to disk A: without removing or replacing any. */
import { areSameBytes, fitsOn, type Files } from '../../../engine/disk.ts';
import { InputError } from '../../../engine/errors.ts';
import { at, range } from '../../../engine/lists.ts';
import { WHEEL_DRIVE } from '../../../games/wheel/drive.ts';
import {
  HIGH_SCORE_FILE,
  readHighScores,
  scoresAdded,
  topTen,
  writeHighScores,
} from '../../../games/wheel/high-scores.ts';
import { CAPACITY, copyName, MOST_FILES, spareName } from '../../../machines/atari-st/floppy.ts';
import type { IncomingFile } from './incoming-files.ts';
import { ifSound } from './file-types.ts';
import { haveSamePuzzles, partnerOf } from './playable.ts';

export interface PlacedFile {
  file: IncomingFile;
  /** Where it now is on the disk. */
  name: string;
  /** False if the disk had it already. */
  isNew: boolean;
}

export interface MergeResult {
  files: Files;
  placed: PlacedFile[];
  /** How many scores joined the top ten. */
  scores: number;
  /** The name given to the disk's own top ten, if that was damaged. */
  setAside?: string;
}

const NO_ROOM = `There is no room for it all, so nothing was added: the disk holds ${MOST_FILES} files and ${CAPACITY / 1024} KB.`;

/** Throws if they will not all fit. Merging the same files again changes nothing. */
export function mergeFiles(disk: Files, incoming: readonly IncomingFile[]): MergeResult {
  const result: MergeResult = { files: { ...disk }, placed: [], scores: 0 };
  // A backup may hold a top ten that is damaged, and is then a file like any other.
  const tables = incoming.filter(
    ({ name, bytes }) => name === HIGH_SCORE_FILE && ifSound(readHighScores, bytes),
  );
  const others = incoming.filter((each) => !tables.includes(each));
  const put = (file: IncomingFile, name: string): void => {
    result.placed.push({ file, name, isNew: !result.files[name] });
    result.files[name] ??= file.bytes;
    checkRoom(result.files);
  };
  // Those that can keep their names go first, so that none is taken as another's spare.
  const clashing: IncomingFile[][] = [];
  for (const group of inPairs(others)) {
    const isThere = ({ name, bytes }: IncomingFile): boolean =>
      areSameBytes(result.files[name], bytes);
    const keepsNames = group.every((each) => isThere(each) || !result.files[each.name]);
    const [staying, moving] = keepsNames
      ? [group, []]
      : [group.filter(isThere), group.filter((each) => !isThere(each))];
    for (const file of staying) put(file, file.name);
    if (moving.length > 0) clashing.push(moving);
  }
  for (const group of clashing) {
    const copy = copyFor(group, result.files);
    for (const file of group) put(file, copyName(file.name, copy));
  }
  for (const file of tables) addScores(result, file);
  checkRoom(result.files);
  return result;
}

function checkRoom(files: Files): void {
  if (!fitsOn(WHEEL_DRIVE, files)) throw new InputError(NO_ROOM);
}

/** Each .PZ with its .PUZ, and any other file alone. */
function inPairs(incoming: readonly IncomingFile[]): IncomingFile[][] {
  const groups: IncomingFile[][] = [];
  for (const file of incoming) {
    const isPartner = ({ name, source }: IncomingFile): boolean =>
      name === partnerOf(file.name) && source.toUpperCase() === file.source.toUpperCase();
    const partner = groups.find((group) => group.length === 1 && group.every(isPartner));
    if (partner) partner.push(file);
    else groups.push([file]);
  }
  return groups;
}

/** The number of the copy that already holds the group, or else of the first with room for it. */
function copyFor(group: readonly IncomingFile[], files: Files): number {
  const copies = range(MOST_FILES + 1).map((index) => index + 2);
  const isHeld = (copy: number): boolean =>
    group.every(({ name, bytes }) => areSameBytes(files[copyName(name, copy)], bytes));
  const isFree = (copy: number): boolean =>
    group.every(({ name, bytes }) => {
      const spare = copyName(name, copy);
      const [stored, partner] = [files[spare], files[partnerOf(spare) ?? '']];
      if (stored) return areSameBytes(stored, bytes);
      return !partner || haveSamePuzzles(partner, bytes);
    });
  return copies.find(isHeld) ?? at(copies, copies.findIndex(isFree));
}

function addScores(result: MergeResult, file: IncomingFile): void {
  const { files } = result;
  const stored = files[HIGH_SCORE_FILE];
  const before = ifSound(readHighScores, stored);
  if (stored && !before) {
    result.setAside = files['WHEEL.BAD'] ? spareName('WHEEL.BAD', Object.keys(files)) : 'WHEEL.BAD';
    files[result.setAside] = stored;
  }
  const known = before ?? [];
  const after = topTen(known, scoresAdded(known, readHighScores(file.bytes)));
  const joined = scoresAdded(known, after).length;
  if (!before || joined > 0) files[HIGH_SCORE_FILE] = writeHighScores(after);
  result.scores += joined;
}
