/** From puzzles to the files that hold them. */
import { at, range } from '../engine/lists.ts';
import { counted } from '../engine/words.ts';
import { PUZZLES_PER_FILE, writePuzzleFile } from './file.ts';
import { inCapitals, plainLetters } from './letters.ts';
import { PUZZLES_PER_LIST, writeList, type List } from './list.ts';
import { textOf, type Puzzle } from './puzzle.ts';

/** Three rounds and the bonus round. */
export const FEWEST_FOR_A_GAME = 4;

const STEM_LENGTH = 8;
const DEFAULT_STEM = 'PUZZLES';
/** Windows keeps these names for devices, whatever the extension. */
const DEVICE = /^(?:CON|PRN|AUX|NUL|COM\d?|LPT\d?)$/;

/** A NAME.PZ and a NAME.PUZ for every 104 puzzles. `name` may be any text, such as the list's path. */
export function filesFor(
  puzzles: readonly Puzzle[],
  name: string,
): { files: Record<string, Uint8Array>; notes: string[] } {
  const files: Record<string, Uint8Array> = {};
  const notes: string[] = [];
  for (const [stem, batch] of batches(puzzles, PUZZLES_PER_FILE, name)) {
    files[`${stem}.PZ`] = writePuzzleFile({ encoded: false, descriptor: stem, puzzles: batch });
    if (areEnoughForAGame(batch)) {
      const full = { encoded: true, descriptor: stem, puzzles: filledUp(batch) };
      files[`${stem}.PUZ`] = writePuzzleFile(full);
    } else {
      notes.push(
        `${stem}.PZ has ${counted(batch.length, 'puzzle')} and a game needs ${FEWEST_FOR_A_GAME} different ones, so there is no ${stem}.PUZ.`,
      );
    }
  }
  return { files, notes };
}

/** A NAME.LST for every 2,000 puzzles. */
export function listFilesFor({ title, puzzles }: List, name: string): Record<string, Uint8Array> {
  return Object.fromEntries(
    batches(puzzles, PUZZLES_PER_LIST, name).map(([stem, batch]) => [
      `${stem}.LST`,
      writeList({ title, puzzles: batch }),
    ]),
  );
}

function batches<T>(puzzles: readonly T[], size: number, name: string): [string, T[]][] {
  const count = Math.ceil(puzzles.length / size);
  return range(count).map((index) => [
    numberedStem(name, count > 1 ? String(index + 1).padStart(String(count).length, '0') : ''),
    puzzles.slice(index * size, (index + 1) * size),
  ]);
}

export function numberedStem(name: string, number: string): string {
  return stemOf(name).slice(0, STEM_LENGTH - number.length) + number;
}

/** The part of an 8.3 name before the dot. */
export function stemOf(name: string): string {
  const last = name.split(/[/\\]/).at(-1) ?? '';
  const stem = plainLetters(inCapitals(last.replace(/(?<=.)\.\w*$/, '')))
    .replace(/\W/g, '')
    .slice(0, STEM_LENGTH);
  return DEVICE.test(stem) ? `${stem}_` : stem || DEFAULT_STEM;
}

export function areEnoughForAGame(puzzles: readonly Puzzle[]): boolean {
  return new Set(puzzles.map(textOf)).size >= FEWEST_FOR_A_GAME;
}

/** The puzzles over and over, to fill a file. */
export function filledUp(puzzles: readonly Puzzle[]): Puzzle[] {
  return range(PUZZLES_PER_FILE).map((index) => at(puzzles, index % puzzles.length));
}
