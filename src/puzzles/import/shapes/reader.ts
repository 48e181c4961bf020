/** What the reader of each shape is given, and what it gives back. */
import type { Survey } from '../columns.ts';
import type { Choices, Line, Report, Taken } from '../report.ts';
import type { Row, Table } from '../table.ts';

/** The cells of one puzzle. */
export interface Entry extends Line {
  category?: string;
  clue?: string;
  /** The cells as they were, where the reader has changed them. */
  textWas?: string;
  categoryWas?: string;
  /** Why it is to be skipped. */
  fault?: string;
  /** The other lines of its record. */
  others?: Row[];
}

/** Every cell that holds text is in an entry, a title, a header or an unused column. */
export interface Reading extends Partial<Pick<Report, 'unused' | 'columns' | 'warnings'>> {
  entries: Entry[];
  titles: Row[];
  headers?: Row[];
  taken?: Partial<Taken>;
}

export interface Source extends Table {
  /** The rows, each as one cell. */
  lines: () => Row[];
}

/** The top of a list, by which its shape is judged. */
export interface Sample {
  separator: string | undefined;
  lines: Row[];
  header: Row | undefined;
  /** Without the titles. */
  rows: Row[];
  /** Below any header, those that hold text. */
  columns: Survey[];
  /** Whether any row has two cells. */
  isSplit: boolean;
  /** Whether what splits them may be no more than punctuation. */
  mayBeLines: boolean;
  /** Whether the columns are of different kinds: categories, clues or numbers beside the puzzles. */
  isTable: boolean;
  /** Whether no column so much as hints at categories. */
  areAllPuzzles: boolean;
  /** Whether, as well, their cells are of much the same length. */
  areAlike: boolean;
}

/** How well a shape fits. One that is a step or so behind the best is close. */
export const FIT = {
  none: 0,
  unlikely: 2,
  possible: 3,
  fair: 4,
  likely: 5,
  clear: 6,
  sure: 7,
  certain: 9,
};

export interface Reader {
  /** Follows "The list may be". */
  description: string;
  fit: (sample: Sample) => number;
  read: (source: Source, choices: Choices) => Reading;
}
