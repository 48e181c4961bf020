/** What goes into an import and what comes out. All of it is plain data, fit to post to a worker. */
import type { ListPuzzle } from '../list.ts';

export const SHAPE_LABELS = {
  rows: 'A table',
  lines: 'A puzzle on each line',
  words: 'A puzzle in each cell',
  columns: 'A column for each category',
  headings: 'Categories as headings',
  labelled: 'A category at the start of each line',
  records: 'Several lines for each puzzle',
};

export type Shape = keyof typeof SHAPE_LABELS;
export const SHAPES = Object.keys(SHAPE_LABELS) as Shape[];

/** One way to read a grid. Columns count from 1, and 0 is none. */
export interface Reading {
  shape: Shape;
  /** '' leaves each line whole. */
  separator: string;
  /** Whether the first row is a header or a title, and so no puzzle. */
  header: boolean;
  puzzleColumn: number;
  categoryColumn: number;
  clueColumn: number;
}

export const ROLES = ['puzzleColumn', 'categoryColumn', 'clueColumn'] as const;
export type Role = (typeof ROLES)[number];

/** What the user has settled. A column or a sheet may be given by its name. */
export interface Settings extends Partial<Omit<Reading, Role> & Record<Role, number | string>> {
  /** A label that TextDecoder knows. */
  encoding?: string;
  sheet?: number | string;
  /** The number of a quiz's first choice. */
  countFrom?: number;
  /** From a category to the wording wanted. */
  rewordings?: Record<string, string>;
}

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export interface Line {
  /** From 1: the line of the text, the row of the sheet, or in JSON the number of the entry. */
  line: number;
  text: string;
}

export interface SkippedRow extends Line {
  reason: string;
  /** The whole row, for the user to mend, if all that is wrong is that a list cannot hold it. */
  puzzle?: ListPuzzle;
}

export type Form = 'text' | 'json' | 'xlsx' | 'ods' | 'dta';

/** The top of the list as cells, in which a user can set the columns. */
export interface Preview {
  /** Where the form itself names the columns. */
  names?: string[];
  rows: string[][];
  /** What the rows were split at. A reading that has no columns may not split them. */
  separator: string;
  reading: Reading;
  /** A workbook's sheets that hold anything, and the one that this is. */
  sheets: string[];
  sheet?: string;
}

export interface Report {
  shape: Shape;
  /** The list's title line, or ''. */
  title: string;
  puzzles: (Line & ListPuzzle)[];
  skipped: SkippedRow[];
  passedOver: (Line & { kind: 'header' | 'title' })[];
  unused: { column: number; cells: number; example: string }[];
  /** Any change beyond capitals, spacing and the kind of quote or dash. */
  changed: { line: number; from: string; to: string }[];
  columns: { number: number; name: string; example: string }[];
  sheets: string[];
  categories: { original: string; category: string; count: number; shortened: boolean }[];
  taken: Omit<Reading, 'shape'> & { form: Form; encoding?: string; sheet?: string };
  /** Sentences on parts of the file that were not read. They quote no puzzle. */
  notes: string[];
  /** Why most of the rows gave no puzzle, if so, and what to do about it. */
  warnings: string[];
  preview: Preview;
}

export interface Choice {
  /** It quotes no puzzle. */
  label: string;
  /** Added to the settings, these answer the question. */
  settings: Settings;
  /** The first three that it gives. */
  puzzles: ListPuzzle[];
}

export interface Question {
  question: string;
  /** Likeliest first. */
  choices: Choice[];
  preview?: Preview;
  /** All the sheets, where they are what is asked about. */
  sheets?: string[];
}

/** The cells of one puzzle, as a shape's reader found them. */
export interface Entry extends Line {
  category?: string;
  clue?: string;
  /** Whether its own category was blank, and this is the one above. */
  isFilledDown?: boolean;
  fault?: string;
  /** The other lines of its record. */
  others?: Line[];
}

export type Outcome = Report | Question;

export function readingOf(
  shape: Shape,
  separator: string,
  header: boolean,
  ...columns: number[]
): Reading {
  const [puzzleColumn = 0, categoryColumn = 0, clueColumn = 0] = columns;
  return { shape, separator, header, puzzleColumn, categoryColumn, clueColumn };
}

const PLACES = { text: 'line', dta: 'line', xlsx: 'row', ods: 'row', json: 'entry' };

/** Line 7, row 7 or entry 7, as the form would have it. */
export function placeOf(form: Form, line: number): string {
  return `${PLACES[form]} ${line}`;
}
