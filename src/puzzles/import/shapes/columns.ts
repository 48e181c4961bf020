import { countTitles } from '../header.ts';
import { checkRows } from '../limits.ts';
import { share, standsOut, unmarked } from '../looks.ts';
import { filledCells, isFilled } from '../table.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

export const columns: Reader = {
  description: 'columns of puzzles, each under its category',
  fit,
  read({ rows, names }) {
    const titles = rows.slice(0, names ? 0 : countTitles(rows));
    const headers = names ? [] : rows.slice(titles.length, titles.length + 1);
    const heads = (names ?? headers[0]?.cells ?? []).map(unmarked);
    const byColumn: Entry[][] = [];
    let count = 0;
    for (const { line, cells, fault } of rows.slice(titles.length + headers.length)) {
      checkRows((count += cells.filter(isFilled).length));
      cells.forEach((text, index) => {
        if (isFilled(text))
          (byColumn[index] ??= []).push({ line, text, category: heads[index], fault });
      });
    }
    return { entries: byColumn.flat(), titles, headers };
  },
};

function fit({ rows, columns, isTable, mayBeLines, isPaired, separator }: Sample): number {
  const [heads, ...body] = rows;
  if (!heads || body.length < 2 || columns.length < 2 || isPaired) return FIT.none;
  const below = (index: number): string[] =>
    body.map(({ cells }) => cells[index] ?? '').filter(isFilled);
  const headed = share(columns, ({ index }) => standsOut(heads.cells[index] ?? '', below(index)));
  if (columns.some(({ index, isCategory }) => isCategory || !isFilled(heads.cells[index] ?? '')))
    return FIT.none;
  if (isTable) return headed === 1 ? FIT.likely : FIT.none;
  if (headed > 0.6) return columns.length > 2 ? FIT.clear : FIT.likely;
  const endsShort = (row = heads): boolean => filledCells(row).length < columns.length;
  if (mayBeLines && separator === ',') return FIT.unlikely;
  const isRagged =
    endsShort(body.at(-1)) &&
    (endsShort(body.at(-2)) || !isFilled(body.at(-1)?.cells[0] ?? '') || headed > 0);
  return isRagged && columns.length > 2 ? FIT.likely : FIT.possible;
}
