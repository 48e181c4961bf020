/** A list as a spreadsheet. */
import { recordOf } from './delimited.ts';
import type { List } from './list.ts';

/** The importer knows this header, and takes the cells below it as they are: a blank stays blank. */
export const CSV_HEADER = ['Puzzle', 'Category (optional)', 'Clue (optional)'];

/** Excel reads UTF-8 only after a byte order mark. */
export function listAsCsv({ puzzles }: List): string {
  const records = puzzles.map(({ text, category = '', clue = '' }) =>
    recordOf(text, category, clue),
  );
  return `\ufeff${recordOf(...CSV_HEADER)}${records.join('')}`;
}
