/** The puzzle that is in the editor, and what the keys do to it. */
import { PUZZLES_PER_FILE } from '../../../puzzles/file.ts';
import { COLUMNS, SQUARES, type Puzzle } from '../../../puzzles/puzzle.ts';

export interface Draft {
  /** From 1. */
  readonly number: number;
  /** As it is in the file. */
  readonly saved: Puzzle;
  readonly squares: string[];
  category: string;
  cursor: number;
}

const BLANK: Puzzle = { squares: ' '.repeat(SQUARES), category: '' };

/** The space bar only moves, as the manual has it. */
export const MOVES: Partial<Record<string, number>> = {
  ' ': 1,
  ArrowLeft: -1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
  ArrowRight: 1,
};

export function draftOf(puzzles: readonly Puzzle[], wanted: number): Draft {
  const number = Math.min(wanted, PUZZLES_PER_FILE);
  const saved = puzzles[number - 1] ?? BLANK;
  return { number, saved, squares: saved.squares.split(''), category: saved.category, cursor: 0 };
}

export function isChanged({ squares, category, saved }: Draft): boolean {
  return squares.join('') !== saved.squares || category !== saved.category;
}

export function applyKey(draft: Draft, key: string): void {
  const step = MOVES[key];
  if (step !== undefined) move(draft, step);
  else if (key === 'Delete') draft.squares[draft.cursor] = ' ';
  else if (key === 'Backspace') {
    if (move(draft, -1)) draft.squares[draft.cursor] = ' ';
  } else {
    draft.squares[draft.cursor] = key;
    move(draft, 1);
  }
}

/** The cursor runs from row to row, and stops at the board's edges. */
function move(draft: Draft, step: number): boolean {
  const square = draft.cursor + step;
  if (square < 0 || square >= SQUARES) return false;
  draft.cursor = square;
  return true;
}
