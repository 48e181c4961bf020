/** Gives each of a table's rows its one place in the report. */
import { quote } from '../../engine/errors.ts';
import { layOut } from '../layout.ts';
import { COLUMNS, hasLetter, NOT_FOR_BOARD, ROWS } from '../puzzle.ts';
import { Categories } from './categories.ts';
import { cleanCell, cleanPuzzle } from './cleaning.ts';
import { placeOf, type Choices, type PassedRow, type Progress, type Report } from './report.ts';
import { shapeOf } from './shape.ts';
import { filledCells, isFilled, type Row, type Table } from './table.ts';

const ROWS_PER_STEP = 2000;
const LONGEST_TEXT = 200;
const LONG_WORD = new RegExp(`[^ -]{${COLUMNS}}[^ ]`);

export function importRows(table: Table, choices: Choices, progress?: Progress): Report {
  const shape = shapeOf(table, choices);
  const categories = new Categories(choices.rewordings, table.exact ? '' : undefined);
  const clean = table.exact ? cleanCell : cleanPuzzle;
  const whole = (row: Row): string => filledCells(row).join(table.source.separator || ', ');

  const puzzles: Report['puzzles'] = [];
  const skipped: Report['skipped'] = [];
  const passedOver: Report['passedOver'] = [];
  const skip = ({ line }: Row, text: string, reason: string): void => {
    skipped.push({ line, text: shown(text), reason });
  };
  const passOver = (row: Row, kind: PassedRow['kind']): void => {
    passedOver.push({ line: row.line, text: shown(whole(row)), kind });
  };
  const firstLines = new Map<string, number>();

  /** Gives the reason if the puzzle cannot be added. */
  const add = ({ line, cells }: Row, text: string): string | undefined => {
    const earlier = firstLines.get(text);
    if (earlier !== undefined) return `It repeats ${placeOf(table.source.form, earlier)}.`;
    const squares = isShowable(text) ? layOut(text) : undefined;
    if (squares === undefined) return whyNot(text);
    firstLines.set(text, line);
    const cell = shape.category === undefined ? '' : (cells[shape.category] ?? '');
    puzzles.push({ line, text, category: categories.count(cell), squares });
    return undefined;
  };

  for (const title of shape.titles.concat(table.fences ?? [])) passOver(title, 'title');
  if (shape.header) passOver(shape.header, 'header');
  shape.body.forEach((row, index) => {
    if (index % ROWS_PER_STEP === 0) progress?.(index / shape.body.length);
    const cell = shape.puzzleIn(row);
    if (row.fault) skip(row, whole(row), row.fault);
    else if (shape.repeatsHeader(row)) passOver(row, 'header');
    else if (!isFilled(cell)) skip(row, whole(row), 'It has no puzzle in it.');
    else {
      const reason = add(row, clean(cell));
      if (reason !== undefined) skip(row, cell, reason);
    }
  });
  progress?.(1);

  return {
    puzzles,
    skipped,
    passedOver: passedOver.sort((a, b) => a.line - b.line),
    columns: shape.columns,
    sheets: [],
    categories: categories.list(),
    taken: {
      ...table.source,
      puzzleColumn: shape.puzzle + 1,
      categoryColumn: shape.category === undefined ? 0 : shape.category + 1,
    },
    notes: table.notes ?? [],
  };
}

function isShowable(text: string): boolean {
  return hasLetter(text) && !NOT_FOR_BOARD.test(text);
}

function whyNot(text: string): string {
  const [character] = NOT_FOR_BOARD.exec(text) ?? [];
  if (character !== undefined) return `The board cannot show the character ${quote(character)}.`;
  if (!hasLetter(text)) return 'It has no letter.';
  return LONG_WORD.test(text)
    ? `It does not fit: a word is longer than a row of ${COLUMNS} squares.`
    : `It does not fit on ${ROWS} rows of ${COLUMNS} squares.`;
}

function shown(cell: string): string {
  const text = cell.trim();
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
