/** Files that people mistake for a list, known by their first bytes. */
import { InputError } from '../../engine/errors.ts';
import { asciiText } from '../ascii.ts';

const HEAD_SIZE = 32;
const SAVE_AS = 'save the list as .xlsx, CSV or plain text';

const NOT_LISTS: [RegExp, string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|\0.{3}ftyp(?:hei|avif|mif))/s,
    'The file is a picture, not a list of puzzles.',
  ],
  [/^\xd0\xcf.\xe0/s, `The file is an old .xls or .doc, or has a password; ${SAVE_AS}.`],
  [/^%PDF-/, `The file is a PDF; ${SAVE_AS}.`],
  [/^\{\\rtf/, `The file is rich text; ${SAVE_AS}.`],
  [/^(?:\xef\xbb\xbf)?<(?:!doctype html|\?xml)/i, `The file is a web page or XML; ${SAVE_AS}.`],
  [/^RWPUZZLE[^ -~\r\n]/, 'The file is already a puzzle file, so it needs no importing.'],
];

export function refuseOtherFiles(bytes: Uint8Array): void {
  const head = asciiText(bytes.subarray(0, HEAD_SIZE));
  const [, message] = NOT_LISTS.find(([signature]) => signature.test(head)) ?? [];
  if (message !== undefined) throw new InputError(message);
}

export function isZip(bytes: Uint8Array): boolean {
  return asciiText(bytes.subarray(0, 4)) === 'PK\x03\x04';
}
