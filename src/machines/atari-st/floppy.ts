/** Disk A:, a double-sided floppy. */
import type { Disk, Drive, Files } from '../../engine/disk.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import { pack, unpack } from '../../engine/packing.ts';

export const MOST_FILES = 112;
export const CAPACITY = 720 * 1024;

const NAME = /^[A-Z0-9_-]{1,8}(\.[A-Z0-9_-]{1,3})?$/;

export function isFileName(name: string): boolean {
  return NAME.test(name);
}

export function checkName(name: string): void {
  if (isFileName(name)) return;
  throw new InputError(
    `${quote(name)} is not a file name: use up to 8 capitals or digits, a dot and up to 3 more.`,
  );
}

export function checkFits(sizes: ReadonlyMap<string, number>): void {
  if (sizes.size > MOST_FILES)
    throw new InputError(`The disk is full: it holds ${MOST_FILES} files.`);
  if (sum([...sizes.values()]) > CAPACITY)
    throw new InputError('The disk is full: it holds 720 KB.');
  for (const name of sizes.keys()) checkName(name);
}

/** NAME2.EXT, for copy 2. */
export function copyName(name: string, copy: number): string {
  const [stem = '', extension] = name.split('.');
  return `${stem.slice(0, 8 - String(copy).length)}${copy}${extension ? `.${extension}` : ''}`;
}

/** NAME2.EXT, or the first such name that is free. */
export function spareName(name: string, taken: readonly string[]): string {
  for (let copy = 2; ; copy++) {
    const spare = copyName(name, copy);
    if (!taken.includes(spare)) return spare;
  }
}

export function readFile(disk: Disk, name: string): Uint8Array {
  const bytes = disk.read(name);
  if (bytes) return bytes;
  throw new InputError(
    disk.sizeOf(name) === undefined
      ? 'There is no such file on the disk.'
      : 'The file was left out of the recording that this game came from.',
  );
}

export function floppyDrive(shipped: () => Files, check: Drive['check']): Drive {
  return {
    shipped,
    check,
    pack,
    unpack(data, size) {
      const bytes = unpack(data, size);
      return typeof bytes !== 'string' && bytes.length === size ? bytes : undefined;
    },
  };
}
