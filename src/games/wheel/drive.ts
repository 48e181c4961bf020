/** Wheel's disk. Lists are ours and not the ST's, so they lie beside the floppy and take none of its room. */
import type { Disk, Drive } from '../../engine/disk.ts';
import { InputError } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import {
  CAPACITY,
  checkFits,
  checkName,
  floppyDrive,
  MOST_FILES,
} from '../../machines/atari-st/floppy.ts';
import { LARGEST_LIST_FILE } from '../../puzzles/list.ts';
import { shippedDisk } from '../../puzzles/shipped.ts';
import { HIGH_SCORE_FILE, withoutNames } from './high-scores.ts';

export const WHEEL_DRIVE: Drive = {
  ...floppyDrive(shippedDisk, checkRoom),
  anonymous: (name, bytes) => (name === HIGH_SCORE_FILE ? withoutNames(bytes) : bytes),
};

/** Throws, with the disk untouched, if the file would not fit. */
export function writeFile(
  { disk, rulesVersion }: { disk: Disk; rulesVersion: number },
  name: string,
  bytes: Uint8Array,
): void {
  const sizes = new Map(disk.names().map((each) => [each, disk.sizeOf(each) ?? 0]));
  // Under earlier rules, lists were on the floppy.
  (rulesVersion >= 3 ? checkRoom : checkFits)(sizes.set(name, bytes.length));
  disk.write(name, bytes);
}

/** There may be as many lists as a second floppy would hold, and one more of any size. */
function checkRoom(sizes: ReadonlyMap<string, number>): void {
  const lists = [...sizes].filter(([name]) => name.endsWith('.LST'));
  checkFits(new Map([...sizes].filter(([name]) => !name.endsWith('.LST'))));
  if (
    lists.length > MOST_FILES + 1 ||
    sum(lists.map(([, size]) => size)) > CAPACITY + LARGEST_LIST_FILE
  )
    throw new InputError('The disk is full: it has too many lists for one game.');
  for (const [name] of lists) checkName(name);
}
