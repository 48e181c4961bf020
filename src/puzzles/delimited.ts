import { asciiBytes } from './ascii.ts';
import { CATEGORY_LENGTH, SQUARES, textOf, type Puzzle } from './puzzle.ts';

/** The original padded its file with large blank records, for a database that lost the last few. */
const BLANK_RECORDS = 20;
const BLANK_RECORD = recordOf(' '.repeat(CATEGORY_LENGTH), ' '.repeat(SQUARES));

/** What DELIMIT writes. */
export function delimit(puzzles: readonly Puzzle[]): Uint8Array {
  const records = puzzles.map((puzzle) => recordOf(puzzle.category, textOf(puzzle)));
  return asciiBytes(records.join('') + BLANK_RECORD.repeat(BLANK_RECORDS));
}

/** DELIMIT's files have no header, but are known by their blank records. */
export function isDelimited(text: string): boolean {
  return text.endsWith(BLANK_RECORD.repeat(BLANK_RECORDS));
}

/** A line of CSV in which no field is a formula. */
export function recordOf(...fields: string[]): string {
  return `${fields.map((field) => `"${guarded(field).replaceAll('"', '""')}"`).join()}\r\n`;
}

/**
 * An apostrophe keeps a spreadsheet from reading a formula. A field that already looks guarded
 * gets another, so that taking one off always gives the field back.
 */
function guarded(field: string): string {
  return /^'*[-+=@]/.test(field) ? `'${field}` : field;
}

export function unguarded(field: string): string {
  return field.startsWith("'") ? field.replace(/^'(?='*[-+=@])/, '') : field;
}
