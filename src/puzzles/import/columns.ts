/** Which of a table's columns may hold the puzzles, and what the others then are. */
import { InputError, quote } from '../../engine/errors.ts';
import { counted } from '../../engine/words.ts';
import { faultIn, spelt } from '../list.ts';
import {
  areWordier,
  isCapitalised,
  isUsualCategory,
  kindsIn,
  most,
  nearlyAll,
  wordsIn,
} from './cells.ts';
import { answerColumns, kindOf, namedAs, nameOf, type NameKind } from './column-names.ts';
import { isFilled } from './grid.ts';
import { readingOf, ROLES, type Reading, type Settings } from './report.ts';
import { bestFirst, type Column, type Table } from './table.ts';

const FLAG = /^\s*(?:true|false)\s*$/i;

export function mayBePuzzles({ filled, isQuestions, repeats }: Column): boolean {
  return (
    !isQuestions && !repeats && most(filled.slice(0, 100), (text) => !faultIn(spelt({ text })))
  );
}

/** A first column may have each category only once, with blanks under it. */
function mayBeCategories({ number, cells, filled }: Column): boolean {
  if (most(filled, (cell) => wordsIn(cell) > 4)) return false;
  return (
    kindsIn(filled) * 4 <= (number === 1 ? cells : filled).length * 3 ||
    most(filled, isUsualCategory)
  );
}

/** The numbers of the columns of text, with the likeliest puzzles first. */
export function puzzleColumns({ columns, namesIf, headers, answers }: Table): number[] {
  const names = namesIf(headers[0] === true);
  const all = columns.filter(({ isText, quiz }) => quiz ?? isText);
  const text = all.filter(
    ({ filled }) => all.length === 1 || filled.length < 3 || kindsIn(filled) > 1,
  );
  const varied = text.filter((column) => !mayBeCategories(column));
  const isCopy = (cell: string, row: number): boolean =>
    all.filter(({ cells }) => cells[row] === cell).length > 1;
  return bestFirst(text, [
    (column) => answers.includes(column) || column.quiz !== undefined,
    mayBePuzzles,
    ({ number }) =>
      answerColumns(names)
        .flat()
        .includes(number - 1),
    ({ number }) => !namedAs(names, 'clue', 'category').includes(number - 1),
    ({ cells }) => nearlyAll(cells, isCopy),
    (column) => varied.includes(column),
    ({ cells }) => !varied.some((other) => areWordier(cells, other.cells)),
  ]).map(({ number }) => number);
}

/** The user's word comes first, and then the header's. The cells count only if that names no answers. */
export function rowsReading(
  table: Table,
  likely: number,
  header: boolean,
  given: Settings,
): Reading {
  const names = table.namesIf(header);
  const taken = givenColumns(table, given);
  const puzzle = (taken[0] ??= likely);
  const take = (...numbers: number[][]): number =>
    numbers.flat().find((each) => !taken.includes(each)) ?? 0;
  const called = (...kinds: NameKind[]): number[] =>
    namedAs(names, ...kinds).map((index) => index + 1);
  const isNamed = table.answers.some(({ number }) => number === puzzle);
  const choices = table.columns[puzzle - 1]?.quiz?.choices.map((index) => index + 1) ?? [];
  const others = [...called('clue'), ...choices];
  const open = table.columns.filter(({ number, filled, isText, isQuestions }) =>
    isNamed
      ? isQuestions && kindOf(names[number - 1] ?? '')
      : isText && !others.includes(number) && !filled.every((cell) => FLAG.test(cell)),
  );
  const where = (test: (column: Column) => boolean): number[] =>
    open.filter(test).map(({ number }) => number);
  const text = table.columns.filter(({ isText }) => isText);
  const isBriefer = (cells: string[]): boolean =>
    most(cells, isCapitalised) &&
    wordsIn(cells.join(' ')) < wordsIn(table.columns[puzzle - 1]?.cells.join(' ') ?? '');
  taken[1] ??= take(
    called('category'),
    /PUZZLE|ANSWER|SOLUTION|^WORD$/.test(nameOf(names[puzzle - 1] ?? '')) ? [] : called('kind'),
    where((column) => !isNamed && mayBeCategories(column) && kindsIn(column.filled) > 1),
    where((column) => !isNamed && mayBeCategories(column)).reverse(),
    where(({ number, cells }) => number === 1 && text.length === 2 && isBriefer(cells)),
  );
  taken[2] ??= take(
    called('clue', 'language'),
    where(({ isQuestions }) => isQuestions),
    where((column) => !mayBeCategories(column)),
  );
  return readingOf('rows', table.separator, header, puzzle, taken[1], taken[2]);
}

export function givenColumns({ namesIf, columns }: Table, given: Settings): (number | undefined)[] {
  const names = namesIf(true);
  const numbers = ROLES.map((role, index) => {
    if (given[role] === undefined) return undefined;
    const wanted = String(given[role]);
    const number = /^\d+$/.test(wanted)
      ? Number(wanted)
      : names.map(nameOf).indexOf(nameOf(wanted)) + 1 || -1;
    if (number >= Number(index === 0) && number <= Math.max(1, columns.length)) return number;
    const listed = names.filter(isFilled).slice(0, 12).map(quote).join(', ');
    throw new InputError(
      `There is no column ${quote(given[role])}; the list has ${counted(columns.length, 'column')}: ${listed}.`,
    );
  });
  if (numbers.some((number, index) => number && numbers.indexOf(number) < index))
    throw new InputError('The puzzles, the categories and the clues cannot be the same column.');
  return numbers;
}
