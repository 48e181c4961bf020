/** The kinds of file that the game reads from disk A:, and whether one is sound. */
import { ifValid } from '../../../engine/errors.ts';
import { HIGH_SCORE_FILE, readHighScores } from '../../../games/wheel/high-scores.ts';
import { readPuzzleFile } from '../../../puzzles/file.ts';
import { LIST_FORMAT, readList } from '../../../puzzles/list.ts';

const LIST_HEADING = new RegExp(`"format"\\s*:\\s*"${LIST_FORMAT}"`);

/** What reads a file of that name, and throws if it is damaged. */
export function readerFor(name: string): ((bytes: Uint8Array) => unknown) | undefined {
  if (name === HIGH_SCORE_FILE) return readHighScores;
  if (name.endsWith('.LST')) return readList;
  return /\.PU?Z$/.test(name) ? readPuzzleFile : undefined;
}

/** The extension that a file should have, if its contents say that it is one of the game's. */
export function extensionFor(text: string): string | undefined {
  if (text.startsWith('RWSCORES\x01')) return 'HI';
  if (text.startsWith('RWPUZZLE\x01\x00')) return 'PZ';
  if (text.startsWith('RWPUZZLE\x01\x01')) return 'PUZ';
  return LIST_HEADING.test(text) ? 'LST' : undefined;
}

/** Nothing, for a file that is missing or damaged. */
export function ifSound<Contents>(
  read: (bytes: Uint8Array) => Contents,
  bytes: Uint8Array | undefined,
): Contents | undefined {
  return bytes && ifValid(() => read(bytes));
}
