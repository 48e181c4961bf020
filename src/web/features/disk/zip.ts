/** A saved disk is a zip. */
import { gzipSync, strFromU8, strToU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { CAPACITY, MOST_FILES } from '../../../machines/atari-st/floppy.ts';

/** Room for a full disk, packed or not, and for what a system adds when it zips one again. */
const MOST_BYTES = 2 * CAPACITY;
const MOST_ENTRIES = 3 * MOST_FILES;

const TOO_LARGE = 'The zip holds too much to be a saved disk.';
const DAMAGED = 'The file is not a zip, or is damaged.';

export async function unzip(zip: Blob): Promise<{ path: string; bytes: Uint8Array }[]> {
  if (zip.size > MOST_BYTES) throw new InputError(TOO_LARGE);
  const zipped = new Uint8Array(await zip.arrayBuffer());
  const text = strFromU8(zipped, true);
  const [flags = 0] = text.startsWith('PK\x03\x04') ? zipped.subarray(6) : [];
  if (flags & 1) throw new InputError('The zip has a password, so unpack it first.');
  let [count, total] = [0, 0];
  const filter = ({ originalSize }: UnzipFileInfo): boolean => {
    [count, total] = [count + 1, total + originalSize];
    if (count > MOST_ENTRIES || total > MOST_BYTES) throw new InputError(TOO_LARGE);
    return true;
  };
  try {
    const files = Object.entries(unzipSync(zipped, { filter }));
    if (files.length < count || !files.every(([path, bytes]) => isIntact(text, path, bytes)))
      throw new InputError(DAMAGED);
    return files
      .map(([path, bytes]) => ({ path: path.replaceAll('\\', '/'), bytes }))
      .filter(({ path }) => !path.endsWith('/'));
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(DAMAGED, { cause });
  }
}

/** fflate checks no CRC. A zip holds each file's, and since none covers a name, each name twice. */
function isIntact(zip: string, path: string, bytes: Uint8Array): boolean {
  const crc = strFromU8(gzipSync(bytes, { level: 0 }).subarray(-8, -4), true);
  const spellings = [path, strFromU8(strToU8(path), true)];
  return zip.includes(crc) && spellings.some((name) => zip.split(name).length > 2);
}
