/** Every form of list is first made into a table. */
import type { Taken } from './report.ts';

export interface Row {
  line: number;
  cells: string[];
  /** Each cell's own line, if they differ. */
  lines?: number[];
  /** Why the line could not be split. It is then the only cell. */
  fault?: string;
}

export interface Table {
  source: Pick<Taken, 'form' | 'separator' | 'sheet'>;
  /** Only those that hold text. */
  rows: Row[];
  /** The first so many lines, unsplit, if it is text with a separator. */
  unsplit?: (most: number) => Row[];
  /** The columns' names, where the form itself gives them. No row is then a header. */
  names?: string[];
  /** What we wrote ourselves comes from boards or a list, so a leading number or a blank is meant. */
  exact?: 'boards' | 'list';
  title?: string;
  /** Lines that mark out the list and are no part of it. */
  fences?: Row[];
  /** A last row that counts the others. It is not among the `rows`. */
  total?: Row;
  notes?: string[];
  warnings?: string[];
}

/** Enough rows to tell a table's shape by, however long it is. */
export const SAMPLE_ROWS = 1000;
/** Columns beyond these are neither offered nor guessed at. */
export const MOST_COLUMNS = 256;

export const NEARLY_ALL = 0.8;
const SAMPLE_LENGTH = 300;
const LONGEST_EXAMPLE = 60;

export function isFilled(cell: string): boolean {
  // The first character nearly always settles it, and costs far less than trimming.
  const first = cell.charCodeAt(0);
  return (first > 32 && first < 127) || cell.trim() !== '';
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

export function isWide(row: Row): boolean {
  return row.cells.length > 1 && filledCells(row).length > 1;
}

export function textIn(row: Row): string {
  return row.cells.length === 1 ? (row.cells[0] ?? '') : filledCells(row).join(' ');
}

/** Enough of a row to judge it by, however large it is. */
export function clipped(row: Row): Row {
  const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.slice(0, SAMPLE_LENGTH));
  return { ...row, cells };
}

export function exampleOf(cell: string): string {
  return cell.trim().slice(0, LONGEST_EXAMPLE);
}

/** A record's lines, each as a row. */
export function linesIn(row: Row): Row[] {
  return (
    row.lines?.map((line, index) => ({ line, cells: row.cells.slice(index, index + 1) })) ?? [row]
  );
}

/** Numbers a grid's rows from 1, and leaves out the empty ones. */
export function rowsIn(grid: readonly string[][]): Row[] {
  return grid
    .map((cells, index) => ({ line: index + 1, cells }))
    .filter(({ cells }) => cells.some(isFilled));
}
