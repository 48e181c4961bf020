/** Every form of list is first made into rows of cells. */
import type { Form, Reading, SkippedRow } from './report.ts';

export interface Row {
  line: number;
  cells: string[];
  /** Each cell's own line, if they differ. */
  lines?: number[];
  /** Why the row gives no puzzle. */
  fault?: string;
  isUnderlined?: boolean;
  /** The heading that it stands under. */
  heading?: string;
}

export interface Grid {
  form: Form;
  /** The rows that hold text, split at the separator. With `most`, only the top of the list. */
  rows: (separator: string, most?: number) => Row[];
  /** The columns' names, where the form itself gives them. No row is then a header. */
  names?: string[];
  /** Where the form itself gives it. */
  separator?: string;
  /** Whether it has several tables, whose headers differ. */
  isMixed?: boolean;
  /** How to read a file that we wrote. In it a blank, a repeat or a leading number is meant. */
  own?: Reading;
  title?: string;
  encoding?: string;
  sheet?: string;
  sheets?: string[];
  /** Lines that mark out the list and are no part of it. */
  fences?: Row[];
  hidden?: SkippedRow[];
  notes?: string[];
}

/** Enough rows to judge a list by, however long it is. */
export const SAMPLE_ROWS = 600;
export const MOST_COLUMNS = 256;
const SAMPLE_LENGTH = 400;

export function isFilled(cell: string): boolean {
  // The first character nearly always settles it, and costs far less than trimming.
  const first = cell.charCodeAt(0);
  return (first > 32 && first < 127) || cell.trim() !== '';
}

export function filledCells(row: Row): string[] {
  return row.cells.filter(isFilled);
}

export function isWide({ cells }: Row): boolean {
  return cells.findIndex(isFilled) !== cells.findLastIndex(isFilled);
}

export function textIn(row: Row | undefined): string {
  return row && row.cells.length > 1 ? filledCells(row).join(' ') : (row?.cells[0] ?? '');
}

/** The top of the list, with only as much of each row as is needed to judge it. */
export function sampleOf(rows: readonly Row[]): Row[] {
  return rows.slice(0, SAMPLE_ROWS).map((row) => ({
    ...row,
    cells: row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.slice(0, SAMPLE_LENGTH)),
  }));
}

export function topOf(grid: Grid, separator: string): Row[] {
  return sampleOf(grid.rows(separator, SAMPLE_ROWS));
}

/** The runs of rows between the empty ones. */
export function groupsOf(rows: readonly Row[]): Row[][] {
  const starts = rows.flatMap(({ line }, index) =>
    rows[index - 1]?.line === line - 1 ? [] : index,
  );
  return starts.map((start, index) => rows.slice(start, starts[index + 1]));
}
