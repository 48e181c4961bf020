/** Files from the player's computer, checked and named for disk A:. */
import { InputError } from '../../../engine/errors.ts';
import { HIGH_SCORE_FILE } from '../../../games/wheel/high-scores.ts';
import { CAPACITY, isFileName } from '../../../machines/atari-st/floppy.ts';
import { isDelimited } from '../../../puzzles/delimited.ts';
import { stemOf } from '../../../puzzles/files.ts';
import { LARGEST_LIST_FILE } from '../../../puzzles/list.ts';
import { readUpTo } from '../../widgets/upload.ts';
import { extensionFor, ifSound, readerFor } from './file-types.ts';
import { unzip } from './zip.ts';

export interface IncomingFile {
  /** The name that it has on the disk, unless that is taken. */
  name: string;
  bytes: Uint8Array;
  /** Where it came from, without its extension. A .PZ and its .PUZ have the same. */
  source: string;
  /** The name that it had, if it is damaged. */
  damaged?: string;
}

/** What browsers, Finder and Explorer add to the name of a second copy. */
const COPY = /(?<=.)(?: ?\(\d+\)| (?:- )?copy(?: \d+)?)+(?=\.[^.]*$|$)/i;
/** What macOS and Windows leave in a folder. A disk's own names are all capitals. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)/;

export async function looseFile(file: File): Promise<IncomingFile[]> {
  const bytes = await readUpTo(file, LARGEST_LIST_FILE);
  const given = diskName(file.name);
  const extension = extensionFor(new TextDecoder().decode(bytes));
  const mended = extension && !readerFor(given) ? withExtension(given, extension) : given;
  const name = mended.endsWith('.HI') ? HIGH_SCORE_FILE : mended;
  if (file.size > CAPACITY && !name.endsWith('.LST'))
    throw new InputError('The file is larger than the whole disk.');
  if (name.endsWith('.PRG')) throw new InputError('Programs cannot be added.');
  readerFor(name)?.(bytes);
  return [{ name, bytes, source: sourceOf(file.name) }];
}

/** Every file of it, since a disk may hold any. One that is damaged becomes a .BAD, which nothing opens. */
export async function savedDisk(zip: File): Promise<IncomingFile[]> {
  const files = (await unzip(zip))
    .filter(({ path }) => !LITTER.test(path))
    .map(({ path, bytes }) => ({
      name: diskName(path.replace(/.*\//, '')),
      bytes,
      source: `${zip.name}/${sourceOf(path)}`,
    }));
  const damaged = new Set(files.filter(isDamaged));
  if (!files.some((file) => !damaged.has(file) && isOurs(file))) {
    const what = damaged.size > 0 ? 'that are not damaged' : 'of this game';
    throw new InputError(`The zip has no puzzles, lists or scores ${what}.`);
  }
  return files.map((file) =>
    damaged.has(file)
      ? { ...file, name: withExtension(file.name, 'BAD'), damaged: file.name }
      : file,
  );
}

export function sourceOf(path: string): string {
  return withExtension(path, '');
}

function diskName(given: string): string {
  const name = given.replace(COPY, '').toUpperCase();
  if (isFileName(name)) return name;
  const extension = /\.(\w{1,3})\w*$/.exec(name)?.[1];
  return extension ? `${stemOf(name)}.${extension}` : stemOf(name);
}

function withExtension(name: string, extension: string): string {
  return `${name.replace(/\.[^./]*$/, '')}.${extension}`;
}

function isDamaged(file: IncomingFile): boolean {
  const read = readerOf(file);
  return read !== undefined && !ifSound(read, file.bytes);
}

function isOurs(file: IncomingFile): boolean {
  const { name, bytes } = file;
  return !!readerOf(file) || name.endsWith('.BAD') || isDelimited(new TextDecoder().decode(bytes));
}

/** The first release had no lists, and let any file be called .LST. */
function readerOf({ name, bytes }: IncomingFile): ReturnType<typeof readerFor> {
  const isOther = name.endsWith('.LST') && !/^\s*\{/.test(new TextDecoder().decode(bytes));
  return isOther ? undefined : readerFor(name);
}
