import { SQUARES } from '../../puzzle.ts';
import { countTitles, namesBoth } from '../header.ts';
import { checkRows } from '../limits.ts';
import { caseOf, meanWords, share } from '../looks.ts';
import { filledCells, isFilled, isWide, textIn, type Row } from '../table.ts';
import { countTitleLines } from '../titles.ts';
import { isProse } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

const GAP = /[,;|\t]|(?<=[^\s\d.)•*-]) {3,}/;

export const words: Reader = {
  description: 'one puzzle in each cell',
  fit,
  read(source) {
    const isSplit = source.rows.some(isWide) && !source.isPaired;
    const rows = isSplit ? source.rows : split(source.lines());
    const [first] = rows;
    const isWord = first && meanWords(first.cells) === 1 && caseOf(textIn(first)) === 0;
    const count = Math.max(countTitleLines(source.lines()), isWord ? 0 : countTitles(rows));
    const entries = rows
      .slice(count)
      .flatMap((row) =>
        filledCells(row).map((text) => ({ line: row.line, text, fault: row.fault })),
      );
    checkRows(entries.length);
    return { entries, titles: rows.slice(0, count) };
  },
};

function fit({
  lines,
  header,
  rows,
  columns,
  isSplit,
  isTable,
  isPaired,
  separator,
}: Sample): number {
  if (!isSplit) {
    const body = lines.slice(countTitleLines(lines));
    const isRunOfWords = (line: Row): boolean =>
      textIn(line).length > SQUARES && !/[.,?!]/.test(textIn(line));
    if (body.every(isRunOfWords)) return body.length > 1 ? FIT.possible : FIT.likely;
    return share(body, (line) => GAP.test(textIn(line))) > 0.5 && areWords(split(body))
      ? FIT.likely
      : FIT.none;
  }
  const [first = [], ...others] = rows.map(filledCells);
  const isSpaced = separator === ',' && first.slice(1).every((cell) => cell.startsWith(' '));
  if (isPaired) return FIT.none;
  if (others.length === 0) {
    if (header && namesBoth(header) && !(isSpaced && first.length > 2)) return FIT.none;
    return separator === ',' ? FIT.sure + 2 : first.length > 2 ? FIT.sure : FIT.possible;
  }
  if (header)
    return isSpaced && first.length > 2 && !isTable && !namesBoth(header) && areWords(rows)
      ? FIT.sure
      : FIT.none;
  if (isTable) return FIT.none;
  if (columns.length > 2) return areWords(rows) && isSpaced ? FIT.likely : FIT.fair;
  return areWords(rows) && rows.length > 6 && meanWords(others.flat()) === 1
    ? FIT.likely
    : FIT.possible;
}

function areWords(rows: readonly Row[]): boolean {
  return (
    meanWords(rows.flatMap(filledCells)) < 1.5 &&
    share(rows, ({ cells }) => cells.length > 2) + Number(rows.every(isWide)) > 0.5 &&
    !(isProse(rows) && new Set(rows.map(({ cells }) => cells.length)).size > 1)
  );
}

/** At commas, tabs and wide gaps, or if there are none at spaces. */
function split(lines: readonly Row[]): Row[] {
  const gap = lines.some((line) => GAP.test(textIn(line))) ? GAP : /(?<![\d.)•*-])\s/;
  return lines.map((row) => ({ ...row, cells: textIn(row).split(gap) }));
}

/** Where each category has one line, and that is a list such as `cat, dog, hen`, its items. */
export function itemised(entries: Entry[]): Entry[] {
  const rows = entries.map(({ line, text }) => ({ line, cells: text.split(',') }));
  const isLineEach = new Set(entries.map(({ category }) => category)).size === entries.length;
  if (
    !isLineEach ||
    !rows.every(isWide) ||
    isProse(rows) ||
    share(rows, ({ cells }) => cells.length > 2) < 0.5
  )
    return entries;
  const items = entries.flatMap((entry) =>
    (entry.textWas ?? entry.text)
      .split(',')
      .filter(isFilled)
      .map((text) => ({ ...entry, text, textWas: text })),
  );
  checkRows(items.length);
  return items;
}
