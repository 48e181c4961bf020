import { range } from '../engine/lists.ts';

export const ROWS = 4;
export const COLUMNS = 13;
export const SQUARES = ROWS * COLUMNS;
export const CATEGORY_LENGTH = 12;

export interface Puzzle {
  /** The board's 52 squares, row by row. An unused square is a space. */
  squares: string;
  /** Without padding. */
  category: string;
}

/** Printable ASCII but the small letters, and `*` and `_`, which stand for squares in a view. */
export const NOT_FOR_BOARD = /[^ -)+-^`{-~]/u;
/** Printable ASCII but the small letters. */
export const NOT_FOR_LABEL = /[^ -`{-~]/u;

export function rowsOf(squares: string): string[] {
  return range(ROWS).map((row) => squares.slice(row * COLUMNS, (row + 1) * COLUMNS));
}

/** The puzzle on one line. A row that ends in a hyphen runs straight on into the next. */
export function textOf(puzzle: Puzzle): string {
  return rowsOf(puzzle.squares)
    .map((row) => row.trim())
    .filter((row) => row !== '')
    .map((row) => (row.endsWith('-') ? row : `${row} `))
    .join('')
    .replace(/ +/g, ' ')
    .trimEnd();
}

export function isLetter(character: string): boolean {
  return /^[A-Z]$/.test(character);
}

export function hasLetter(text: string): boolean {
  return /[A-Z]/.test(text);
}
