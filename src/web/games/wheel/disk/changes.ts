/** Changing disk A: from the page. Each change is checked whole before any of it is made. */
import { unzipSync, zipSync } from 'fflate';
import { sizesOf, type Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import type { Options } from '../../../../engine/options.ts';
import { HIGH_SCORE_FILE, readHighScores } from '../../../../games/wheel/high-scores.ts';
import type { WheelView } from '../../../../games/wheel/view.ts';
import { CAPACITY, checkFits } from '../../../../machines/atari-st/floppy.ts';
import { readPuzzleFile, writePuzzleFile } from '../../../../puzzles/file.ts';
import {
  areEnoughForAGame,
  FEWEST_FOR_A_GAME,
  filledUp,
  stemOf,
} from '../../../../puzzles/import/files.ts';
import { newGame } from '../../../play.ts';
import { live } from '../../../state.ts';
import { changeDisk, diskFiles, type Changes } from '../../../storage/disk.ts';
import { standing } from '../../../storage/ownership.ts';
import { readUpTo } from '../../../upload.ts';

/** A zip of a full disk is little larger than the disk. */
const LARGEST_ZIP = 2 * CAPACITY;

/** Returns false if the player would rather go on with their game. */
export function addFiles(files: Files, options?: Options): boolean {
  const taken = Object.keys(files).find((name) => name in diskFiles.value);
  if (taken)
    throw new InputError(
      `${taken} is already on the disk. Choose another name, or remove it first.`,
    );
  checkFits(sizesOf({ ...diskFiles.value, ...files }));
  return change(files, options);
}

export async function addFromComputer(picked: readonly File[]): Promise<void> {
  const files: Files = {};
  for (const file of picked) {
    const extension = /\.(\w{1,3})\w*$/.exec(file.name)?.[1]?.toUpperCase();
    const name = extension ? `${stemOf(file.name)}.${extension}` : stemOf(file.name);
    if (name in files) throw new InputError(`Two of those files would both be called ${name}.`);
    files[name] = await readUpTo(file, CAPACITY);
    checkKind(name, files[name]);
  }
  addFiles(files);
}

export function removeFile(name: string): void {
  if (confirm(`Remove ${name} from the disk?`)) change({ [name]: undefined });
}

/** Makes a .PUZ from a .PZ of any length, by repeating its puzzles. */
export function makePlayable(name: string, bytes: Uint8Array): void {
  const { puzzles } = readPuzzleFile(bytes);
  if (!areEnoughForAGame(puzzles))
    throw new InputError(`A game needs ${FEWEST_FOR_A_GAME} different puzzles.`);
  const descriptor = name.slice(0, -'.PZ'.length);
  addFiles({
    [`${descriptor}.PUZ`]: writePuzzleFile({
      encoded: true,
      descriptor,
      puzzles: filledUp(puzzles),
    }),
  });
}

export function zipOfDisk(): Uint8Array {
  return zipSync(diskFiles.value);
}

export async function restoreDisk(zip: File): Promise<void> {
  if (zip.size > LARGEST_ZIP) throw new InputError('The file is too large to be a saved disk.');
  const files = filesInZip(new Uint8Array(await zip.arrayBuffer()));
  if (Object.keys(files).length === 0) throw new InputError('The zip has no files in it.');
  if (!confirm('Replace everything on the disk with the saved disk?')) return;
  change({
    ...Object.fromEntries(Object.keys(diskFiles.value).map((name) => [name, undefined])),
    ...files,
  });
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

/** The ST's session has its own copy of the disk, so a change from outside starts a new one. */
function change(changes: Changes, options?: Options): boolean {
  if (standing.value !== 'owner')
    throw new InputError('Another tab has the disk. Press “Play in this tab” first.');
  const view = live.value?.run.view() as WheelView | undefined;
  const underWay =
    view && (view.players !== null || view.screen === 'edit' || live.value?.journal.borrowed);
  if (
    underWay &&
    !confirm('Changing the disk restarts the ST, and ends what you are doing there. Go on?')
  )
    return false;
  changeDisk(changes);
  newGame({ options });
  return true;
}
