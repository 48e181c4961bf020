import { InputError } from '../../engine/errors.ts';

/** A host need read no more than one byte past this to have a list refused. */
export const LARGEST_LIST = 20 * 1024 * 1024;
export const MOST_ROWS = 500_000;
const LONGEST_LINE = 1024 * 1024;

export function checkSize(size: number): void {
  if (size > LARGEST_LIST)
    throw new InputError('The list is too large: the limit is 20 MB. Import it in parts.');
}

export function checkRows(count: number): void {
  if (count > MOST_ROWS)
    throw new InputError('The list is too long: the limit is 500,000 rows. Import it in parts.');
}

export function checkLine(length: number): void {
  if (length > LONGEST_LINE)
    throw new InputError(
      'A line is too long: the limit is 1 MB. Put each puzzle on a line of its own.',
    );
}

/** Refuses text that has too many lines or too long a one, without the wait for decoding it. */
export function checkLines(bytes: Uint8Array): void {
  const end = bytes.subarray(0, LONGEST_LINE).includes(0x0a) ? 0x0a : 0x0d;
  for (let [count, start] = [1, 0]; start < bytes.length - 1; count++) {
    const next = bytes.indexOf(end, start) + 1 || bytes.length;
    checkRows(count);
    checkLine(next - start);
    start = next;
  }
}
