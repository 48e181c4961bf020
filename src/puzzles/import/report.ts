/** What goes into an import and what comes out. All of it is plain data, fit to post to a worker. */
import type { Puzzle } from '../puzzle.ts';

export interface Choices {
  /** A number from 1, or a name in the header. */
  puzzleColumn?: number | string;
  /** Likewise, or 0 for none. */
  categoryColumn?: number | string;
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

export interface ImportedPuzzle extends Line, Puzzle {}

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
  separator?: string;
  encoding?: string;
  sheet?: string;
}

export interface Report {
  puzzles: ImportedPuzzle[];
  skipped: SkippedRow[];
  passedOver: PassedRow[];
  columns: Column[];
  sheets: string[];
  categories: Category[];
  taken: Taken;
  /** Sentences on parts of the file that were not read. */
  notes: string[];
}

const PLACES = { text: 'line', xlsx: 'row', json: 'entry' };

/** Line 7, row 7 or entry 7, as the form would have it. */
export function placeOf(form: Taken['form'], line: number): string {
  return `${PLACES[form]} ${line}`;
}
