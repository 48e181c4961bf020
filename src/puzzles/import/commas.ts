/** People who type a list do not quote the commas in it, so some rows come out too wide. */
import { isFilled, SAMPLE_ROWS, type Row } from './table.ts';

/** How many cells a row should have, where no header says. */
export function usualWidth(rows: readonly Row[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows.slice(0, SAMPLE_ROWS)) {
    const runOns = cells.filter(runsOn).length;
    // Where every separator has a space after it, a space says nothing.
    const width = runOns === cells.findLastIndex(isFilled) ? cells.length : cells.length - runOns;
    if (width > 1) tally.set(width, (tally.get(width) ?? 0) + 1);
  }
  const [commonest] = [...tally].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b);
  return commonest?.[0] ?? 1;
}

/** Joins up a row whose surplus cells are exactly those that begin with a space. */
export function rejoined(row: Row, width: number, separator: string): Row {
  const surplus = row.cells.length - width;
  if (surplus <= 0 || row.cells.filter(runsOn).length !== surplus) return row;
  const cells: string[] = [];
  for (const [index, cell] of row.cells.entries()) {
    cells.push(runsOn(cell, index) ? `${cells.pop() ?? ''}${separator}${cell}` : cell);
  }
  return { ...row, cells };
}

/** The cell in the last column, with any filled cells that lie beyond it. */
export function lastCell({ cells }: Row, column: number, separator: string): string {
  return cells.slice(column, cells.findLastIndex(isFilled) + 1).join(separator);
}

function runsOn(cell: string, index: number): boolean {
  return index > 0 && cell.startsWith(' ') && isFilled(cell);
}
