/** A saved disk is a zip. */
import {
  BlobReader,
  ERR_ENCRYPTED,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type Entry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import { CAPACITY, MOST_FILES } from '../../../../machines/atari-st/floppy.ts';

export interface Zipped {
  path: string;
  bytes: Uint8Array;
}

/** Room for a full disk, packed or not, and for what a system adds when it zips one again. */
const MOST_BYTES = 2 * CAPACITY;
const MOST_ENTRIES = 3 * MOST_FILES;

const TOO_LARGE = 'The zip holds too much to be a saved disk.';
const DAMAGED = 'The file is not a zip, or is damaged.';

export async function zipOf(files: Files): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
    extendedTimestamp: false,
  });
  for (const [name, bytes] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(bytes));
  return writer.close();
}

export async function unzip(zip: Blob): Promise<Zipped[]> {
  if (zip.size > MOST_BYTES) throw new InputError(TOO_LARGE);
  try {
    return await filesIn(await entriesOf(zip));
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const isLocked = cause instanceof Error && cause.message === ERR_ENCRYPTED;
    throw new InputError(isLocked ? 'The zip has a password, so unpack it first.' : DAMAGED, {
      cause,
    });
  }
}

async function entriesOf(zip: Blob): Promise<Entry[]> {
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    // No CRC covers a name, so the two copies of each must agree.
    strictness: 'strict',
    // No path is ever written to.
    filenameValidation: 'tolerant',
  });
  const entries: Entry[] = [];
  let size = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    // The library stops inflating at the size that an entry declares.
    size += entry.uncompressedSize;
    entries.push(entry);
    if (entries.length > MOST_ENTRIES || size > MOST_BYTES) throw new InputError(TOO_LARGE);
  }
  return entries;
}

async function filesIn(entries: readonly Entry[]): Promise<Zipped[]> {
  const found: Zipped[] = [];
  for (const entry of entries) {
    const path = entry.filename.replaceAll('\\', '/');
    const bytes = entry.directory ? undefined : await entry.getData(new Uint8ArrayWriter());
    if (path.endsWith('/') && entry.uncompressedSize === 0) continue;
    if (!bytes) throw new InputError(DAMAGED);
    found.push({ path, bytes });
  }
  return found;
}
