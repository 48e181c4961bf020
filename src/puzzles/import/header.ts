import { CSV_HEADER } from '../csv.ts';
import { chosenName, isOnlyAName, namedColumns, nameOf } from './column-names.ts';
import { areAllPuzzles, caseOf, isText, isUsualCategory, meanWords } from './looks.ts';
import type { Choices } from './report.ts';
import { clipped, filledCells, isWide, type Row } from './table.ts';

const TOP_ROWS = 10;
const NUMBERS =
  /^(?:#|N[OR]\.?|LP\.?|NUMBER|ID|DATE|TIMESTAMP|YEAR|RANK|POINT|COUNT|FREQUENCY|MONDAY)$/;
/** Each might be a category, but a whole row of them is a header. */
const NOUNS = /^(?:NAME|TITLE|STATE|COUNTRY|CAPITAL|AUTHOR|ARTIST|QUOTE|EXAMPLE)$/;

/** The row that names the columns, if any does. */
export function findHeader(rows: readonly Row[], choices: Choices): Row | undefined {
  const top = rows.slice(0, TOP_ROWS).map(clipped);
  const chosen = [choices.puzzleColumn, choices.categoryColumn, choices.clueColumn].flatMap(
    (choice) => chosenName(choice) ?? [],
  );
  const hasChosen = ({ cells }: Row): boolean =>
    chosen.length > 0 && chosen.every((name) => cells.map(nameOf).includes(name));

  // A grid of words to spell may have "answer" and "question" in one row.
  const cells = top.flatMap(filledCells);
  const isGrid = cells.every(isText) && meanWords(cells) === 1;
  const isHeader = (row: Row, index: number): boolean =>
    namesBoth(row) &&
    (shareNamed(row) >= 0.5 ||
      (row.cells.some(caseOf) && !isGrid) ||
      filledCells(row).length !== filledCells(top[index - 1] ?? { line: 0, cells: [] }).length);

  const found = [hasChosen, isHeader].map((test) => top.findIndex(test)).find((at) => at >= 0);
  return rows[found ?? partialHeader(top)];
}

export function isOurCsv([first]: readonly Row[]): boolean {
  return first?.cells.join() === CSV_HEADER.join();
}

export function namesBoth({ cells }: Pick<Row, 'cells'>): boolean {
  const { puzzle, category, clue } = namedColumns(cells);
  return puzzle.length > 0 && category.length + clue.length > 0;
}

export function shareNamed(row: Row): number {
  const { puzzle, category, clue } = namedColumns(row.cells);
  return new Set([...puzzle, ...category, ...clue]).size / filledCells(row).length;
}

/** One name is thin evidence, so only the row where the table begins may be such a header. */
function partialHeader(top: readonly Row[]): number {
  const firstWide = top.findIndex(isWide);
  const found = [firstWide, 0].find((index) => {
    const cells = top[index]?.cells ?? [];
    const names = cells.map(nameOf);
    const below = top.slice(index + 1);
    const under = (column: number): string[] => below.map((row) => row.cells[column] ?? '');
    const named = namedColumns(cells);
    // Clue is a film too, but that would be beside a category.
    const isOverClues = (column: number, beside = under(column === 0 ? 1 : 0)): boolean =>
      named.clue.includes(column) &&
      beside.every(isText) &&
      areAllPuzzles([...cells, ...beside]) &&
      !cells.some(isUsualCategory) &&
      meanWords(under(column)) >= 1.5 * meanWords(beside);
    const isName = (name: string, column: number): boolean =>
      isOnlyAName(name) ||
      names.every((each) => NOUNS.test(each)) ||
      isOverClues(column) ||
      (NUMBERS.test(name) && !under(column).some(isText));
    const [column = cells.length > 1 ? names.findIndex(isName) : -1] = named.puzzle;
    if (column < 0 || /^\d+[.)]?$/.test(names[0] ?? '')) return false;
    if (firstWide < 0) return true;
    // A category called Words comes again lower down; a column's name does not.
    if (under(column).some((cell) => nameOf(cell) === names[column])) return false;
    // A lone name over a full table is its title. Over a column with stray notes it is a header.
    const wide = below.filter(isWide);
    return index === firstWide || wide.length * 2 <= below.length;
  });
  return found ?? -1;
}

/**
 * How many rows of a table with no header are its titles: lone cells at the top that are not part
 * of the grid, or that an empty row sets apart from it.
 */
export function countTitles(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const firstWide = top.findIndex(isWide);
  const below = top.slice(firstWide);
  if (below.filter(isWide).length * 2 <= top.length) return 0;
  const lastTitle = top
    .slice(0, firstWide)
    .findLastIndex(
      (row, index) =>
        !row.fault && (row.cells.length === 1 || top[index + 1]?.line !== row.line + 1),
    );
  return lastTitle + 1;
}
