/** People who type a list do not quote the commas in it, so some rows come out too wide. */
import { commonest } from './cells.ts';
import { kindOf } from './column-names.ts';
import { isFilled, isWide, type Row } from './grid.ts';

/** How many cells a row should have. */
export function widthOf(names: string[], top: readonly Row[], separator: string): number {
  if (names.filter(kindOf).length > 1) return names.length;
  if (separator === ' ') return 2;
  const widths = top.filter(isWide).map(({ cells }) => {
    const spaced = /^[,;]$/.test(separator) ? cells.filter(runsOn).length : 0;
    // Where every separator has a space after it, a space says nothing.
    return spaced === cells.findLastIndex(isFilled) ? cells.length : cells.length - spaced;
  });
  return Math.max(names.length, commonest(widths));
}

/** Joins surplus cells where spaces show the place, or else at the end if the last column `isOpen`. */
export function fitted(row: Row, width: number, separator: string, isOpen = false): Row {
  const surplus = row.cells.length - width;
  if (surplus <= 0 || width < 2 || separator === '' || separator === '\t') return row;
  const spaced = /^[,;]$/.test(separator) ? row.cells.filter(runsOn).length : 0;
  const end = row.cells.findLastIndex(isFilled) + 1;
  if (spaced !== surplus && !((isOpen || separator === ' ') && end > width)) {
    const fault = `It has too many cells: put quotes round any that has a "${separator}" in it.`;
    return spaced > 0 && end > width ? { ...row, fault } : row;
  }
  const cells: string[] = [];
  for (const [index, cell] of row.cells.slice(0, end).entries()) {
    const joins = spaced === surplus ? runsOn(cell, index) : index >= width;
    cells.push(joins ? `${cells.pop() ?? ''}${separator}${cell}` : cell);
  }
  return { ...row, cells };
}

function runsOn(cell: string, index: number): boolean {
  return index > 0 && cell.startsWith(' ') && isFilled(cell);
}
