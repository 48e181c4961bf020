/** The board in words, for a player who cannot see it. It is given only what the board shows. */
import { counted } from '../../engine/words.ts';
import { COLUMNS, rowsOf } from '../../puzzles/puzzle.ts';
import { ASKED, HIDDEN } from './rules.ts';

/** A screen reader would pass over these in silence. */
const SIGNS: Partial<Record<string, string>> = {
  "'": 'apostrophe',
  '-': 'hyphen',
  '&': 'ampersand',
  '.': 'full stop',
  ',': 'comma',
  '?': 'question mark',
  '!': 'exclamation mark',
  '¿': 'opening question mark',
  '¡': 'opening exclamation mark',
};

/** A line for each row in use: `Row 2: 4 letters, THAT; 5 letters, blank, T, 3 blanks.` */
export function boardInWords(board: string, runOn: readonly number[] = []): string[] {
  return rowsOf(board.replace(ASKED, HIDDEN)).flatMap((row, index) => {
    const words = wordsIn(row).map(spelt);
    const end = runOn.includes(index) ? ', running on into the next row.' : '.';
    return words.length > 0 ? [`Row ${index + 1}: ${words.join('; ')}${end}`] : [];
  });
}

/** Where a square is in the puzzle: `Word 2, letter 3, after T H`. */
export function placeInWords(board: string, square: number): string {
  const words = rowsOf(board.slice(0, square) + HIDDEN).flatMap(wordsIn);
  const word = words.at(-1) ?? '';
  const before = Array.from(word.slice(0, -1), nameOf).join(' ');
  return `Word ${words.length}, letter ${lettersIn(word)}${before && `, after ${before}`}`;
}

/** Where a square is on the board, and what it holds: `Row 1, square 3, empty`. */
export function squareInWords(board: readonly string[], square: number): string {
  const shown = board[square] ?? ' ';
  const place = `Row ${Math.floor(square / COLUMNS) + 1}, square ${(square % COLUMNS) + 1}`;
  return `${place}, ${shown === ' ' ? 'empty' : nameOf(shown)}`;
}

function wordsIn(row: string): string[] {
  return row.match(/\S+/g) ?? [];
}

function lettersIn(word: string): number {
  return word.match(/[\p{Lu}_]/gu)?.length ?? 0;
}

function spelt(word: string): string {
  const length = counted(lettersIn(word), 'letter');
  if (lettersIn(word) === 0) return nameOf(word);
  if (!word.includes(HIDDEN)) return `${length}, ${word}`;
  if (/^__+$/.test(word)) return `${length}, all blank`;
  return [length, ...(word.match(/_+|./g) ?? []).map(nameOf)].join(', ');
}

/** Of one character, or of a run of hidden letters. */
function nameOf(shown: string): string {
  if (shown === HIDDEN) return 'blank';
  return shown.startsWith(HIDDEN) ? `${shown.length} blanks` : (SIGNS[shown] ?? shown);
}
