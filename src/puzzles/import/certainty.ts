/** The rules that say when a reading is certain. docs/importing.md has the same list. */
import { kindsIn, most, nearlyAll, wordsIn } from './cells.ts';
import { namedAs } from './column-names.ts';
import { mayBePuzzles, rowsReading } from './columns.ts';
import { filledCells, isWide } from './grid.ts';
import { mayBeRecords } from './records.ts';
import { readingOf, type Reading, type Settings } from './report.ts';
import { USUAL_SEPARATORS } from './separators.ts';
import type { Table } from './table.ts';

/** One reading, or two that differ only in the first line, or none if no rule holds. */
export function certainReadings(table: Table, rivals: Table[], given: Settings): Reading[] {
  const { rows, columns, answers, separator, headers, headings } = table;
  if (headings === 'possible') return [];

  // A header, or JSON's keys, that name one column of answers.
  const [answer, other] = answers;
  if (answer) return other ? [] : [rowsReading(table, answer.number, headers[0] === true, given)];

  // One plain column, perhaps under marked headings.
  if (!table.isSplit) {
    if (mayBeRecords(rows)) return [];
    return headers.map((header) => readingOf(headings ? 'headings' : 'lines', separator, header));
  }

  // One line of four words or more.
  const cells = rows.flatMap(filledCells);
  const isLine = rows.length === 1 && rivals.length === 0 && USUAL_SEPARATORS.includes(separator);
  if (isLine && cells.length > 3 && most(cells, (cell) => wordsIn(cell) === 1))
    return [readingOf('words', separator, given.header ?? false)];

  // One column of text that does not repeat, beside numbers and at most one that plainly does.
  const text = columns.filter(
    ({ filled }) =>
      filled.some((cell) => /^[\p{L} ]{2,}$/u.test(cell)) ||
      most(filled, (cell) => wordsIn(cell) > 1),
  );
  const [puzzles, ...more] = text.filter(({ repeats }) => !repeats);
  if (!puzzles || more.length > 0 || text.length > 2 || !mayBePuzzles(puzzles)) return [];
  if (namedAs(table.namesIf(true), 'category', 'clue').includes(puzzles.number - 1)) return [];
  const isRegular = rows.length > 1 && nearlyAll(rows, isWide) && !table.isPunctuation;
  const isVaried = puzzles.isText && kindsIn(puzzles.filled) * 10 >= puzzles.cells.length * 9;
  if (!isRegular || !isVaried || rivals.some(({ isPunctuation }) => !isPunctuation)) return [];
  return headers.map((header) => rowsReading(table, puzzles.number, header, given));
}
