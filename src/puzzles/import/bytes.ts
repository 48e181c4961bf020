import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from '@exodus/bytes/encoding-browser.js';
import { InputError, quote } from '../../engine/errors.ts';
import { importTable } from './entries.ts';
import { checkRows, checkSize, MOST_ROWS } from './limits.ts';
import type { Choices, Progress, Report } from './report.ts';
import { isZip, refuseOtherFiles } from './signatures.ts';
import { importText } from './text.ts';

/** Decoding or unpacking takes about this much of the time, and cannot say how far it has got. */
const READING_SHARE = 0.6;
const LINE_ENDS = [0x0a, 0x0d];

/** Imports a file. Rejects with an InputError if it is no list, or a choice is wrong. */
export async function importBytes(
  bytes: Uint8Array,
  choices: Choices = {},
  progress?: Progress,
): Promise<Report> {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  refuseOtherFiles(bytes);
  checkSize(bytes.length);
  progress?.(0);
  const afterReading: Progress = (share) => progress?.(READING_SHARE + share * (1 - READING_SHARE));

  if (isZip(bytes)) {
    const { workbookTable } = await import('./workbook.ts');
    const { table, sheets } = await workbookTable(bytes, choices);
    return { ...importTable(table, choices, afterReading), sheets };
  }
  // Counted here too, so that a list that is too long is refused without the wait for jschardet.
  for (const end of LINE_ENDS) checkRows(countUpToLimit(bytes, end));
  const label = choices.encoding ?? (await import('./encoding.ts')).encodingOf(bytes);
  const encoding = normalizeEncoding(label);
  if (!encoding)
    throw new InputError(`Text in the encoding ${quote(label)} cannot be read; UTF-8 can.`);
  const report = importText(legacyHookDecode(bytes, encoding), choices, afterReading);
  return { ...report, taken: { ...report.taken, encoding: getBOMEncoding(bytes) ?? encoding } };
}

function countUpToLimit(bytes: Uint8Array, byte: number): number {
  let [count, index] = [0, bytes.indexOf(byte)];
  for (; index >= 0 && count <= MOST_ROWS; count++) index = bytes.indexOf(byte, index + 1);
  return count;
}
