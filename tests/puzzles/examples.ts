import fc from 'fast-check';
import { layOut } from '../../src/puzzles/layout.ts';
import type { Puzzle } from '../../src/puzzles/puzzle.ts';

export const SEED = { seed: 1987 };

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKS = `-'",;|=+@.!?&<>/()0123456789`;

const stringOf = (characters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });

export function puzzle(category: string, text: string): Puzzle {
  const squares = layOut(text);
  if (squares === undefined) throw new Error(`${text} does not fit.`);
  return { squares, category };
}

/** Whatever a file may hold, laid out anyhow. */
export const anyPuzzle: fc.Arbitrary<Puzzle> = fc.record({
  squares: stringOf(LETTERS + MARKS + ' '.repeat(40), 52, 52).filter((text) => /[A-Z]/.test(text)),
  category: stringOf(`${LETTERS}${MARKS}_*   `, 0, 12).map((text) => text.trim()),
});

export const anyWords = fc
  .array(fc.tuple(stringOf(LETTERS, 1, 14), fc.constantFrom(' ', ' ', '-')), {
    minLength: 1,
    maxLength: 8,
  })
  .map((words) => words.flat().slice(0, -1).join(''));
