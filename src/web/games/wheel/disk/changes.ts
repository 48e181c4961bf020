/** The page's changes to disk A:. Each is checked whole before any of it is made. */
import { unzipSync } from 'fflate';
import { sizesOf, type Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import { HIGH_SCORE_FILE, readHighScores } from '../../../../games/wheel/high-scores.ts';
import { CAPACITY, checkFits } from '../../../../machines/atari-st/floppy.ts';
import { readPuzzleFile, writePuzzleFile } from '../../../../puzzles/file.ts';
import {
  areEnoughForAGame,
  FEWEST_FOR_A_GAME,
  filledUp,
  stemOf,
} from '../../../../puzzles/import/files.ts';
import type { Update } from '../../../store/disk.ts';
import { readUpTo } from '../../../widgets/upload.ts';

/** A zip of a full disk is little larger than the disk. */
const LARGEST_ZIP = 2 * CAPACITY;

export function adding(added: Files): Update {
  return (files) => {
    const taken = Object.keys(added).find((name) => name in files);
    if (taken)
      throw new InputError(
        `${taken} is already on the disk. Choose another name, or remove it first.`,
      );
    const fuller = { ...files, ...added };
    checkFits(sizesOf(fuller));
    return fuller;
  };
}

export async function filesFromComputer(picked: readonly File[]): Promise<Files> {
  const files: Files = {};
  for (const file of picked) {
    const extension = /\.(\w{1,3})\w*$/.exec(file.name)?.[1]?.toUpperCase();
    const name = extension ? `${stemOf(file.name)}.${extension}` : stemOf(file.name);
    if (name in files) throw new InputError(`Two of those files would both be called ${name}.`);
    files[name] = await readUpTo(file, CAPACITY);
    checkKind(name, files[name]);
  }
  return files;
}

/** Makes a .PUZ from a .PZ of any length, by repeating its puzzles. */
export function playableFrom(name: string, bytes: Uint8Array): Files {
  const { puzzles } = readPuzzleFile(bytes);
  if (!areEnoughForAGame(puzzles))
    throw new InputError(`A game needs ${FEWEST_FOR_A_GAME} different puzzles.`);
  const descriptor = name.slice(0, -'.PZ'.length);
  return {
    [`${descriptor}.PUZ`]: writePuzzleFile({
      encoded: true,
      descriptor,
      puzzles: filledUp(puzzles),
    }),
  };
}

export async function savedDiskIn(zip: File): Promise<Files> {
  if (zip.size > LARGEST_ZIP) throw new InputError('The file is too large to be a saved disk.');
  const files = filesInZip(new Uint8Array(await zip.arrayBuffer()));
  if (Object.keys(files).length === 0) throw new InputError('The zip has no files in it.');
  return files;
}

/** A disk that was unpacked and zipped again has a folder around it, and the system's own files. */
function filesInZip(zip: Uint8Array): Files {
  const nameOf = (path: string): string => path.replace(/.*[/\\]/, '').toUpperCase();
  const sizes = new Map<string, number>();
  try {
    const entries = unzipSync(zip, {
      filter({ name: path, originalSize }) {
        const name = nameOf(path);
        if (name === '' || name.startsWith('.')) return false;
        if (sizes.has(name)) throw new InputError(`The zip has two files called ${name}.`);
        checkFits(sizes.set(name, originalSize));
        return true;
      },
    });
    return Object.fromEntries(
      Object.entries(entries).map(([path, bytes]) => [nameOf(path), bytes]),
    );
  } catch (cause) {
    throw cause instanceof InputError
      ? cause
      : new InputError('The file is not a zip, or is damaged.', { cause });
  }
}

/** A file that is named as one of ours must be one. */
function checkKind(name: string, bytes: Uint8Array): void {
  try {
    if (name.endsWith('.PRG')) throw new InputError('Programs cannot be added.');
    if (/\.PU?Z$/.test(name)) readPuzzleFile(bytes);
    if (name === HIGH_SCORE_FILE) readHighScores(bytes);
  } catch (cause) {
    throw cause instanceof InputError
      ? new InputError(`${name}: ${cause.message}`, { cause })
      : cause;
  }
}
