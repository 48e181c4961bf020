/** A .PZ and the .PUZ that is made from it. */
import type { Files } from '../../../engine/disk.ts';
import { InputError } from '../../../engine/errors.ts';
import { readPuzzleFile, writePuzzleFile } from '../../../puzzles/file.ts';
import { areEnoughForAGame, FEWEST_FOR_A_GAME, filledUp } from '../../../puzzles/files.ts';
import { ifSound } from './file-types.ts';

/** The .PUZ's name for a .PZ, and the other way about. */
export function partnerOf(name: string): string | undefined {
  if (name.endsWith('.PZ')) return name.replace(/PZ$/, 'PUZ');
  return name.endsWith('.PUZ') ? name.replace(/PUZ$/, 'PZ') : undefined;
}

/** In any order, and however often each is repeated. */
export function haveSamePuzzles(one: Uint8Array, other: Uint8Array): boolean {
  const puzzles = puzzlesIn(one);
  return puzzles !== undefined && puzzles === puzzlesIn(other);
}

/** Why a file should be offered Make playable, if it should. */
export function whyUnplayable(name: string, files: Files): 'no .PUZ' | 'stale .PUZ' | undefined {
  const [source, playable] = [files[name], files[partnerOf(name) ?? '']];
  if (!source || !name.endsWith('.PZ')) return undefined;
  if (!playable) return 'no .PUZ';
  const isStale = ifSound(readPuzzleFile, source) && !haveSamePuzzles(source, playable);
  return isStale ? 'stale .PUZ' : undefined;
}

/** Makes a .PUZ from a .PZ of any length, by repeating its puzzles. It keeps a stale one's descriptor. */
export function playableFrom(name: string, source: Uint8Array, stale?: Uint8Array): Uint8Array {
  const { puzzles } = readPuzzleFile(source);
  if (!areEnoughForAGame(puzzles))
    throw new InputError(`A game needs ${FEWEST_FOR_A_GAME} different puzzles.`);
  const descriptor = ifSound(readPuzzleFile, stale)?.descriptor ?? name.replace(/\.PZ$/, '');
  return writePuzzleFile({ encoded: true, descriptor, puzzles: filledUp(puzzles) });
}

function puzzlesIn(bytes: Uint8Array): string | undefined {
  const records = ifSound(readPuzzleFile, bytes)?.puzzles.map(
    ({ squares, category }) => squares + category,
  );
  return records && [...new Set(records)].sort().join('\n');
}
