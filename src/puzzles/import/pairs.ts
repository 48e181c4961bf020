/** Lines such as `Place: Oslo` or `oak - it has acorns`. */
import { share } from './looks.ts';
import { textIn, type Row } from './table.ts';

const PAIR = /^((?:\s*- )?[^,;|\t"]{1,40}?)(?::(?!\/|\d\d)| [-–—=] )\s*(\S.*)/;

/** The two halves, or the line alone. A number before a dash is no half. */
export function pairIn(line: string): string[] {
  const [, left = '', right = ''] = PAIR.exec(line) ?? [];
  return /\p{L}/u.test(left) ? [left, right] : [line];
}

export function paired(row: Row): Row {
  return row.fault ? row : { ...row, cells: pairIn(textIn(row)) };
}

export function arePairs(lines: readonly string[]): boolean {
  return share(lines, (line) => pairIn(line).length > 1) >= 2 / 3;
}
