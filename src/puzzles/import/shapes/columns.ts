import { countTitles } from '../header.ts';
import { caseOf, namesALesson, shareHeaded, unmarked } from '../looks.ts';
import { filledCells, isFilled } from '../table.ts';
import { FIT, type Reader, type Sample } from './reader.ts';
import { cellsIn } from './words.ts';

export const columns: Reader = {
  description: 'columns of puzzles, each under its category',
  fit,
  read({ rows, names }) {
    const titles = rows.slice(0, names ? 0 : countTitles(rows));
    const headers = names ? [] : rows.slice(titles.length, titles.length + 1);
    const heads = (names ?? headers[0]?.cells ?? []).map(unmarked);
    const entries = cellsIn(rows.slice(titles.length + headers.length));
    for (const entry of entries) entry.category = heads[entry.column];
    return { entries: entries.sort((a, b) => a.column - b.column), titles, headers };
  },
};

function fit(sample: Sample): number {
  const { header, rows, columns, isTable, areAlike, areAllPuzzles, mayBeLines, separator } = sample;
  const [heads = [], ...body] = rows.map(({ cells }) => cells);
  if (body.length < 2 || columns.length < (header ? 3 : 2) || !areAllPuzzles) return FIT.none;
  if (columns.some(({ index, isCategory }) => isCategory || !isFilled(heads[index] ?? '')))
    return FIT.none;
  const headed = shareHeaded(
    columns.map(({ index }) => rows.map(({ cells }) => cells[index] ?? '').filter(isFilled)),
  );
  if (columns.every(({ index }) => namesALesson(heads[index] ?? '')) && headed === 1)
    return FIT.sure;
  if (isTable) return headed === 1 ? FIT.likely : FIT.none;
  if (headed > 0.6 && (areAlike || headed === 1))
    return columns.length > 2 ? FIT.clear : FIT.likely;
  const widths = rows.map((row) => filledCells(row).length);
  const widens = widths.some((width, index) => width > (widths[index - 1] ?? width));
  if (widens || (mayBeLines && separator === ',')) return FIT.unlikely;
  if (columns.length === 2 || (mayBeLines && body.some(({ length }) => length < heads.length)))
    return FIT.possible;
  // In a grid of words only the last row is short, and at its end.
  const isRagged = (widths.at(-2) ?? 0) < columns.length || !isFilled(body.at(-1)?.[0] ?? '');
  return isRagged
    ? FIT.likely
    : FIT.possible + 1.25 * Number(areAlike && heads.every((head) => caseOf(head) === 1));
}
