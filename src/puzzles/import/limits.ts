import { InputError } from '../../engine/errors.ts';

/** A host need read no more than one byte past this to have a list refused. */
export const LARGEST_LIST = 20 * 1024 * 1024;
export const MOST_ROWS = 500_000;

export function checkSize(size: number): void {
  if (size > LARGEST_LIST) throw new InputError('The list is too large: the limit is 20 MB.');
}

export function checkRows(count: number): void {
  if (count > MOST_ROWS) throw new InputError('The list is too long: the limit is 500,000 rows.');
}
