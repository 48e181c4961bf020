/** The tapes and listings that a session of BASIC has beside it. */
import type { Drive } from '../../engine/disk.ts';
import { InputError } from '../../engine/errors.ts';
import { pack, unpack } from '../../engine/packing.ts';
import type { Machine } from '../../machines/sinclair/basic/machine.ts';
import { haveRoom, MOST_TAPES } from '../../machines/sinclair/cassette.ts';
import { decodeListing, readListing } from '../../machines/sinclair/listing.ts';
import { NAME_LENGTH, readTape, type TapeFile } from '../../machines/sinclair/tape.ts';

export const PROGRAM_FILE = /\.(TAP|BAS)$/i;

export const DRIVE: Drive = {
  shipped: () => ({}),
  check(sizes) {
    if (!haveRoom(sizes)) throw new InputError(`BASIC takes up to ${MOST_TAPES} files and 1 MB.`);
  },
  pack,
  unpack(data, size) {
    const bytes = unpack(data, size);
    return typeof bytes !== 'string' && bytes.length === size ? bytes : undefined;
  },
};

export function readProgramFile(
  name: string,
  bytes: Uint8Array | undefined,
  machine: Machine,
): TapeFile[] {
  if (!bytes) throw new InputError(`The recording is damaged: its copy of ${name} is missing.`);
  if (/\.TAP$/i.test(name)) return readTape(bytes);
  const title = name
    .replace(PROGRAM_FILE, '')
    .replace(/[^ -~]/g, '?')
    .slice(0, NAME_LENGTH);
  return [readListing(decodeListing(bytes), title, machine)];
}
