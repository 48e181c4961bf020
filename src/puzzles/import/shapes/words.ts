import { sum } from '../../../engine/lists.ts';
import { SQUARES } from '../../puzzle.ts';
import { countTitles, namesBoth } from '../header.ts';
import { checkRows } from '../limits.ts';
import { caseOf, meanWords, share } from '../looks.ts';
import { areItems } from '../numbering.ts';
import { clipped, filledCells, isFilled, isWide, textIn, type Row } from '../table.ts';
import { countTitleLines } from '../titles.ts';
import { isProse } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

/** A separator, or after a word a wide gap, a bullet or the next number. */
const GAP = /[,;|\t]|(?<=[^\s\d.)•*-])(?: {3,}| ?[•·] | (?=\d+[.)] ))/;

export const words: Reader = {
  description: 'one puzzle in each cell',
  fit,
  read(source) {
    const isSplit = source.rows.some(isWide);
    const rows = isSplit ? source.rows : split(source.lines());
    checkRows(sum(rows.map((row) => filledCells(row).length)));
    const [first] = rows.slice(0, 1).map(clipped);
    const isWord = first && meanWords(first.cells) === 1 && caseOf(textIn(first)) === 0;
    const count = Math.max(countTitleLines(source.lines()), isWord ? 0 : countTitles(rows));
    const entries = rows
      .slice(count)
      .flatMap((row) =>
        filledCells(row).map((text) => ({ line: row.line, text, fault: row.fault })),
      );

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
  areAlike,
  separator,
}: Sample): number {
  if (!isSplit) return fitOfLines(lines.slice(countTitleLines(lines)));
  const [first = [], ...others] = rows.map(filledCells);
  const isSpaced =
    separator === ',' && first.length > 2 && first.slice(1).every((cell) => cell.startsWith(' '));
  if (others.length === 0) {
    if (header && namesBoth(header) && !isSpaced) return FIT.none;
    return separator === ',' || first.length > 2 ? FIT.certain : FIT.possible;
  }
  if (isTable) return FIT.none;
  if (header) return isSpaced && areWords(rows) ? FIT.sure : FIT.none;
  if (areItems(others.flat())) return FIT.clear;
  if (!areWords(rows)) return columns.length > 2 ? FIT.possible + 0.5 : FIT.unlikely;
  // Three full columns may as well be a table.
  if (isSpaced && others.some(({ length }) => length !== 3)) return FIT.likely;
  if (columns.length > 2) return FIT.fair + 0.25 * Number(isSpaced && areAlike);
  return areAlike && rows.length > 6 && meanWords(others.flat()) === 1 && !first.some(caseOf)
    ? FIT.likely
    : FIT.possible;
}

function fitOfLines(lines: readonly Row[]): number {
  const texts = lines.map(textIn);
  if (share(texts, (text) => GAP.test(text)) > 0.5)
    return areWords(split(lines)) ? FIT.likely : FIT.none;
  if (!texts.every((text) => /^\p{L}{3,}(?: \p{L}{3,}){3,}$/u.test(text.trim()))) return FIT.none;
  return texts.every(({ length }) => length > SQUARES) ? FIT.likely : FIT.possible;
}

function areWords(rows: readonly Row[]): boolean {
  const words = meanWords(rows.flatMap(filledCells));
  const areLists = rows.every(isWide) || share(rows, ({ cells }) => cells.length > 2) > 0.5;
  return areLists && (words === 1 || (words < 1.5 && !isProse(rows)));
}

/** At commas, tabs and wide gaps, or if there are none at spaces. */
function split(lines: readonly Row[]): Row[] {
  const gap = lines.some((line) => GAP.test(textIn(line))) ? GAP : /(?<![\d.)•*-])\s/;
  return lines.map((row) => ({ ...row, cells: textIn(row).split(gap) }));
}

/** Where each category has one line, and that is a list such as `cat, dog, hen`, its items. */
export function itemised(entries: Entry[]): Entry[] {
  if (!entries.every(({ text }) => text.includes(','))) return entries;
  const rows = entries.map(({ line, text }) => clipped({ line, cells: text.split(',') }));
  const isLineEach = new Set(entries.map(({ category }) => category)).size === entries.length;
  // Two with capitals are more likely one name, such as `Oslo, Norway`.
  const isList = ({ cells }: Row): boolean =>
    cells.length > 2 || (meanWords(cells) === 1 && !cells.some(caseOf));
  if (!isLineEach || isProse(rows) || share(rows, isList) < 0.5) return entries;
  const items = entries.flatMap((entry) =>
    (entry.textWas ?? entry.text)
      .split(',')
      .filter(isFilled)
      .map((text) => ({ ...entry, text, textWas: text })),
  );
  checkRows(items.length);
  return items;
}
