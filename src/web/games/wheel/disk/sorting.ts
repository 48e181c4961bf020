/** Which of the files that were dropped are for disk A:, and which are words to import. */
import { extensionFor } from './kinds.ts';

export type Kind = 'saved disk' | 'disk file' | 'printout' | 'words';

/** Longer than any one listing, for paper whose start has been cut off. */
const GLANCE_BYTES = 64 * 1024;

const SCORES_PRINTED = /^WHEEL-OF-FORTUNE\r?\n.*\r?\n-{26}\r?$/m;
const PUZZLES_PRINTED = /^[A-Z\d_.-]{1,12}\r?\n\r?\n {2}1 {2}.{12} {2}\S/m;
/** Workbooks and other documents are zips too. The importer says which of them it can read. */
const DOCUMENT_NAME = /\.(?:xls[xmb]|xltx|docx|pptx|od[stp]|numbers|pages)$/i;
const DOCUMENT_PART = /\[Content_Types\]\.xml|xl\/workbook\./;

export async function kindOf(file: File): Promise<Kind> {
  const head = await file.slice(0, GLANCE_BYTES).text();
  if (head.startsWith('PK\x03\x04') || /\.zip$/i.test(file.name)) {
    // A zip ends with the names of its files.
    const tail = await file.slice(-GLANCE_BYTES).text();
    return DOCUMENT_NAME.test(file.name) || DOCUMENT_PART.test(tail) ? 'words' : 'saved disk';
  }
  if (extensionFor(head) || /\.(?:PU?Z|HI|BAD)$/i.test(file.name)) return 'disk file';
  // Plain lists of words are called .lst too.
  if (/\.LST$/i.test(file.name) && /^\s*(?:\{|$)/.test(head)) return 'disk file';
  return SCORES_PRINTED.test(head) || PUZZLES_PRINTED.test(head) ? 'printout' : 'words';
}
