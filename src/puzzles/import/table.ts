/** Every form of list is first made into a table. */
import type { Taken } from './report.ts';

export interface Row {
  line: number;
  cells: string[];
  /** Why the line could not be split. It is then the only cell. */
  fault?: string;
}

export interface Table {
  source: Pick<Taken, 'form' | 'separator' | 'sheet'>;
  /** Only those that hold text. */
  rows: Row[];
  /** The columns' names, where the form itself gives them. No row is then a header. */
  names?: string[];
  /** DELIMIT's text comes from boards, so a leading number or a spaced hyphen is meant. */
  exact?: boolean;
  /** Lines that mark out the list and are no part of it. */
  fences?: Row[];
  notes?: string[];
}

/** Enough rows to tell a table's shape by, however long it is. */
export const SAMPLE_ROWS = 1000;
/** Columns beyond these are neither offered nor guessed at. */
export const MOST_COLUMNS = 256;

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

/** Numbers a grid's rows from 1, and leaves out the empty ones. */
export function rowsIn(grid: readonly string[][]): Row[] {
  return grid
    .map((cells, index) => ({ line: index + 1, cells }))
    .filter(({ cells }) => cells.some(isFilled));
}
