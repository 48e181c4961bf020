/** Disk A:, a double-sided floppy. */
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import type { Disk, Drive, Files } from '../../engine/disk.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';

// Node and browsers both have these, but the core is compiled with the types of neither.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

export const MOST_FILES = 112;
export const CAPACITY = 720 * 1024;

const NAME = /^[A-Z0-9_-]{1,8}(\.[A-Z0-9_-]{1,3})?$/;

/** Deflate can grow a thousandfold, so a recording's data is opened a little at a time. */
const SIP = 1024;

function checkName(name: string): void {
  if (NAME.test(name)) return;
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

/** Throws, with the disk untouched, if the file would not fit. */
export function writeFile(disk: Disk, name: string, bytes: Uint8Array): void {
  const sizes = new Map(disk.names().map((each) => [each, disk.sizeOf(each) ?? 0]));
  checkFits(sizes.set(name, bytes.length));
  disk.write(name, bytes);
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

export function floppyDrive(shipped: () => Files): Drive {
  return {
    shipped,
    check: checkFits,
    pack: (bytes) => btoa(strFromU8(deflateSync(bytes, { level: 9 }), true)),
    unpack,
  };
}

function unpack(data: string, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    // This throws as soon as there is more than was declared.
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    const packed = strToU8(atob(data), true);
    for (let start = 0; start < packed.length; start += SIP) {
      inflater.push(packed.subarray(start, start + SIP), start + SIP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
