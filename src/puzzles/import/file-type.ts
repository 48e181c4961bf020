/** Files that people mistake for a list. */
import { filetypeinfo } from 'magic-bytes.js';
import { InputError } from '../../engine/errors.ts';
import { asciiText } from '../ascii.ts';

const HEAD_SIZE = 4096;
export const PASTE_IT = 'Open it, copy the list, and paste it in or save it as plain text.';

const REFUSALS = new Map([
  ['pdf', `The file is a PDF. ${PASTE_IT}`],
  ['rtf', `The file is rich text. ${PASTE_IT}`],
  ['xml', `The file is XML. ${PASTE_IT}`],
  [
    'doc',
    'The file is an old Word or Excel file, or has a password. Paste the list, or save it as .xlsx or CSV.',
  ],
]);

/** Throws for a file that is neither. Short signatures begin words too, so only binary files are held to them. */
export function fileTypeOf(bytes: Uint8Array): 'text' | 'zip' {
  const head = asciiText(bytes.subarray(0, HEAD_SIZE));
  const types = filetypeinfo(bytes.subarray(0, HEAD_SIZE));
  const [refusal] = types.flatMap(({ typename }) => REFUSALS.get(typename) ?? []);
  if (refusal) throw new InputError(refusal);
  if (/^\W{0,9}<(?:!doctype )?html/i.test(head))
    throw new InputError(`The file is a web page. ${PASTE_IT}`);
  if (/^RWPUZZLE[^ -~\r\n]/.test(head))
    throw new InputError('The file is already a puzzle file, so it needs no importing.');
  if (/^[\t-\r -\xff]*$/.test(head) || head.startsWith('\xff\xfe')) return 'text';
  if (types.some(({ mime }) => mime?.startsWith('image/')))
    throw new InputError('The file is a picture. Type or paste its words instead.');
  return types.some(({ typename }) => typename === 'zip') ? 'zip' : 'text';
}

/** About one random byte in nine is a control character. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, HEAD_SIZE);
  return (head.match(/(?![\s\x85])\p{Cc}/gu)?.length ?? 0) * 20 > head.length;
}
