import { InputError, quote } from '../../engine/errors.ts';
import { at, range, sum } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import { plain } from './cleaning.ts';
import { chosenName, namedColumns, nameOf } from './column-names.ts';
import type { Choices, Column } from './report.ts';
import { isFilled, MOST_COLUMNS, SAMPLE_ROWS, type Row } from './table.ts';

/** Indexes from 0. */
export interface Picked {
  puzzle: number;
  category: number | undefined;
}

export interface Survey {
  name: string;
  /** The filled cells near the top. */
  cells: string[];
}

const LONGEST_EXAMPLE = 60;
const NAMES_IN_A_MESSAGE = 12;
const DATE_WORDS =
  /\b(?:JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?|SEPT?(?:EMBER)?|OCT(?:OBER)?|(?:NOV|DEC)(?:EMBER)?|(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY|[AP]M)\b/g;

export function survey(names: readonly string[], rows: readonly Row[]): Survey[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !row.fault);
  const width = Math.max(1, names.length, ...sample.map(({ cells }) => cells.length));
  return range(Math.min(width, MOST_COLUMNS)).map((index) => ({
    name: names[index]?.trim() ?? '',
    cells: sample.map(({ cells }) => cells[index] ?? '').filter(isFilled),
  }));
}

/** The columns that there is any sense in choosing. */
export function offered(columns: readonly Survey[]): Column[] {
  return columns
    .map(({ name, cells: [first = ''] }, index) => ({
      number: index + 1,
      name,
      example: first.trim().slice(0, LONGEST_EXAMPLE),
    }))
    .filter(({ name, example }) => name !== '' || example !== '');
}

/** The user's choice comes first, then the header's word, then what the cells look like. */
export function pickColumns(columns: readonly Survey[], choices: Choices): Picked {
  const named = namedColumns(columns.map(({ name }) => name));
  const wantsNone = String(choices.categoryColumn) === '0';
  const chosenPuzzle = indexOf(choices.puzzleColumn, columns);
  const chosenCategory = wantsNone ? undefined : indexOf(choices.categoryColumn, columns);
  if (chosenPuzzle !== undefined && chosenPuzzle === chosenCategory) {
    throw new InputError('The puzzles and the categories cannot be the same column.');
  }

  let puzzle = chosenPuzzle ?? named.puzzle.find((index) => index !== chosenCategory);
  let category = chosenCategory ?? named.category.find((index) => index !== puzzle);
  if (puzzle === undefined || (category === undefined && named.puzzle.length === 0)) {
    const free = range(columns.length).filter((index) => index !== puzzle && index !== category);
    const text = free.filter((index) => holdsText(at(columns, index))).slice(0, 2);
    if (puzzle !== undefined) category = text[0];
    else if (category !== undefined || text.length < 2) puzzle = text[0] ?? free[0];
    else [category, puzzle] = text.sort((a, b) => byVariety(at(columns, a), at(columns, b)));
  }
  if (puzzle === undefined) throw new InputError('The list has no column left for the puzzles.');
  return { puzzle, category: wantsNone ? undefined : category };
}

function indexOf(choice: Choices['puzzleColumn'], columns: readonly Survey[]): number | undefined {
  if (choice === undefined) return undefined;
  const wanted = chosenName(choice);
  const index =
    wanted === undefined
      ? Number(choice) - 1
      : columns.findIndex(({ name }) => name !== '' && nameOf(name) === wanted);
  if (index in columns) return index;
  const names = columns.flatMap(({ name }) => (name === '' ? [] : quote(name)));
  const listed = names.length > 0 ? `: ${names.slice(0, NAMES_IN_A_MESSAGE).join(', ')}` : '';
  throw new InputError(
    `There is no column ${quote(choice)}; the list has ${counted(columns.length, 'column')}${listed}.`,
  );
}

function holdsText({ cells }: Survey): boolean {
  return cells.filter(isText).length * 2 > cells.length;
}

/** Not a number, a date or a code such as R1. */
function isText(cell: string): boolean {
  if (!/\d/.test(cell)) return /\p{L}/u.test(cell);
  return /\p{L}{3}/u.test(cell.toUpperCase().replace(DATE_WORDS, ''));
}

/** Categories repeat, and are shorter than puzzles. */
function byVariety(one: Survey, other: Survey): number {
  const [ours, theirs] = [one.cells.map(plain), other.cells.map(plain)];
  const bulk = (cells: string[]): number => sum(cells.map((cell) => cell.length));
  return new Set(ours).size - new Set(theirs).size || bulk(ours) - bulk(theirs);
}
