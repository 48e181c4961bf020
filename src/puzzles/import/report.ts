/** What goes into an import and what comes out. All of it is plain data, fit to post to a worker. */
import type { ListPuzzle } from '../list.ts';

/** Of two that are as likely, the earlier is taken. */
export const SHAPES = [
  'rows',
  'lines',
  'words',
  'columns',
  'headings',
  'labelled',
  'records',
] as const;
export type Shape = (typeof SHAPES)[number];

export interface Choices {
  /** Puzzles for a .PUZ, unless this asks for a list's. */
  as?: 'puz' | 'list';
  shape?: Shape;
  /** A number from 1, or a name in the header. */
  puzzleColumn?: number | string;
  /** Likewise, or 0 for none. */
  categoryColumn?: number | string;
  clueColumn?: number | string;
  /** One character, or '' for one puzzle a line. */
  separator?: string;
  /** A label that TextDecoder knows. */
  encoding?: string;
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: number | string;
  /** From a category's `original` to the wording wanted. */
  rewordings?: Record<string, string>;
}

/** Told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

export interface Line {
  /** From 1: the line of the text, the row of the sheet, or in JSON the number of the entry. */
  line: number;
  text: string;
}

/** For a .PUZ it has `squares` and a category, and no clue. */
export interface ImportedPuzzle extends Line, ListPuzzle {
  squares?: string;
}

export interface SkippedRow extends Line {
  reason: string;
}

export interface PassedRow extends Line {
  kind: 'header' | 'title';
}

export interface Column {
  number: number;
  /** Empty if no header names it. */
  name: string;
  example: string;
}

export interface Category {
  /** As the list has it, but cleaned. */
  original: string;
  category: string;
  count: number;
  /** Whether the importer had to change it, or its rewording, to fit the category box. */
  shortened: boolean;
}

export interface Taken {
  form: 'text' | 'json' | 'xlsx';
  puzzleColumn: number;
  /** 0 for none. */
  categoryColumn: number;
  clueColumn: number;
  separator?: string;
  encoding?: string;
  sheet?: string;
}

export interface Report {
  shape: Shape;
  /** The other shapes that are nearly as likely. */
  close: Shape[];
  /** The list's title line, or ''. */
  title: string;
  puzzles: ImportedPuzzle[];
  skipped: SkippedRow[];
  passedOver: PassedRow[];
  unused: { column: number; cells: number; example: string }[];
  /** Any change beyond capitals, spacing and the kind of quote or dash. */
  changed: { line: number; from: string; to: string }[];
  columns: Column[];
  sheets: string[];
  categories: Category[];
  taken: Taken;
  /** Sentences on parts of the file that were not read. */
  notes: string[];
  /** Sentences on what may have been misread. Like the notes, they quote no puzzle. */
  warnings: string[];
}

const PLACES = { text: 'line', xlsx: 'row', json: 'entry' };

/** Line 7, row 7 or entry 7, as the form would have it. */
export function placeOf(form: Taken['form'], line: number): string {
  return `${PLACES[form]} ${line}`;
}
