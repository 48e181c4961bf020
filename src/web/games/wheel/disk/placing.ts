/** Adding files to disk A: without removing or replacing any. */
import { areSameBytes, fitsOn, type Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import { at, range } from '../../../../engine/lists.ts';
import { WHEEL_DRIVE } from '../../../../games/wheel/game.ts';
import {
  HIGH_SCORE_FILE,
  readHighScores,
  scoresAdded,
  topTen,
  writeHighScores,
} from '../../../../games/wheel/high-scores.ts';
import { CAPACITY, copyName, MOST_FILES, spareName } from '../../../../machines/atari-st/floppy.ts';
import { readList } from '../../../../puzzles/list.ts';
import type { Arrival } from './arrivals.ts';
import { ifSound } from './kinds.ts';
import { haveSamePuzzles, partnerOf } from './playable.ts';

export interface Placed {
  arrival: Arrival;
  /** Where it now is on the disk. */
  name: string;
  /** False if the disk had it already. */
  isNew: boolean;
}

export interface Placing {
  files: Files;
  placed: Placed[];
  /** How many scores joined the top ten. */
  scores: number;
  /** The name given to the disk's own top ten, if that was damaged. */
  setAside?: string;
}

const NO_ROOM = `There is no room for it all, so nothing was added: the disk holds ${MOST_FILES} files and ${CAPACITY / 1024} KB.`;

/** Throws if they will not all fit. Placing the same files again changes nothing. */
export function place(disk: Files, arrivals: readonly Arrival[]): Placing {
  const placing: Placing = { files: { ...disk }, placed: [], scores: 0 };
  const others = arrivals.filter(({ name }) => name !== HIGH_SCORE_FILE);
  const lists = new Map<string | undefined, string>(
    Object.entries(disk).map(([name, bytes]) => [listIn(name, bytes), name]),
  );
  const put = (arrival: Arrival, name: string): void => {
    const list = listIn(arrival.name, arrival.bytes);
    const found = (list && lists.get(list)) ?? name;
    placing.placed.push({ arrival, name: found, isNew: !placing.files[found] });
    placing.files[found] ??= arrival.bytes;
    lists.set(list, found);
    checkRoom(placing.files);
  };

  // Those that can keep their names go first, so that none is taken as another's spare.
  const clashing: Arrival[][] = [];
  for (const group of inPairs(others)) {
    const isThere = ({ name, bytes }: Arrival): boolean => areSameBytes(placing.files[name], bytes);
    const keepsNames = group.every((each) => isThere(each) || !placing.files[each.name]);
    const [staying, moving] = keepsNames
      ? [group, []]
      : [group.filter(isThere), group.filter((each) => !isThere(each))];
    for (const arrival of staying) put(arrival, arrival.name);
    if (moving.length > 0) clashing.push(moving);
  }
  for (const group of clashing) {
    const copy = copyFor(group, placing.files);
    for (const arrival of group) put(arrival, copyName(arrival.name, copy));
  }
  for (const arrival of arrivals) if (arrival.name === HIGH_SCORE_FILE) addScores(placing, arrival);
  checkRoom(placing.files);
  return placing;
}

function checkRoom(files: Files): void {
  if (!fitsOn(WHEEL_DRIVE, files)) throw new InputError(NO_ROOM);
}

/** A list's contents, whatever its file's layout. */
function listIn(name: string, bytes: Uint8Array): string | undefined {
  const list = name.endsWith('.LST') ? ifSound(readList, bytes) : undefined;
  return list && JSON.stringify(list);
}

/** Each .PZ with its .PUZ, and any other file alone. */
function inPairs(arrivals: readonly Arrival[]): Arrival[][] {
  const groups: Arrival[][] = [];
  for (const arrival of arrivals) {
    const isPartner = ({ name, source }: Arrival): boolean =>
      name === partnerOf(arrival.name) && source.toUpperCase() === arrival.source.toUpperCase();
    const partner = groups.find((group) => group.length === 1 && group.every(isPartner));
    if (partner) partner.push(arrival);
    else groups.push([arrival]);
  }
  return groups;
}

/** The number of the copy that already holds the group, or else of the first with room for it. */
function copyFor(group: readonly Arrival[], files: Files): number {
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

function addScores(placing: Placing, arrival: Arrival): void {
  const { files } = placing;
  const stored = files[HIGH_SCORE_FILE];
  const before = ifSound(readHighScores, stored);
  if (stored && !before) {
    placing.setAside = files['WHEEL.BAD']
      ? spareName('WHEEL.BAD', Object.keys(files))
      : 'WHEEL.BAD';
    files[placing.setAside] = stored;
  }
  const known = before ?? [];
  const after = topTen(known, scoresAdded(known, readHighScores(arrival.bytes)));
  const joined = scoresAdded(known, after).length;
  if (!before || joined > 0) files[HIGH_SCORE_FILE] = writeHighScores(after);
  placing.scores += joined;
}
