import { PUZZLES_PER_FILE } from './file.ts';
import { CATEGORY_LENGTH, textOf, type Puzzle } from './puzzle.ts';

const NUMBER_WIDTH = String(PUZZLES_PER_FILE).length;

/** What FILELIST prints: number, category and text, in columns that fit an 80-column printer. */
export function listingOf(puzzles: readonly Puzzle[]): string[] {
  return puzzles.map((puzzle, index) =>
    [
      String(index + 1).padStart(NUMBER_WIDTH),
      puzzle.category.padEnd(CATEGORY_LENGTH),
      textOf(puzzle),
    ].join('  '),
  );
}
