import { sum } from '../../../engine/lists.ts';
import { SQUARES } from '../../puzzle.ts';
import { nameOf } from '../column-names.ts';
import { countTitles, namesBoth, shareNamed } from '../header.ts';
import { checkRows } from '../limits.ts';
import { caseOf, isUsualCategory, meanWords, namesALesson, share } from '../looks.ts';
import { areItems } from '../numbering.ts';
import { clipped, filledCells, isFilled, isWide, SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { countTitleLines } from '../titles.ts';
import { isProse } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

/** A separator, or after a word a wide gap, a bullet or the next number. */
const GAP = /[,;|\t]|(?<=[^\s\d.)•*-])(?: {3,}| ?[•·] | (?=\d+[.)] ))/;
/** Fewer may be the forms of one word. */
const SLASHES = /^(?:[^/]+ \/ ){4}/;

export const words: Reader = {
  description: 'one puzzle in each cell',
  fit,
  read(source) {
    const isSplit = source.rows.some(isWide);
    const rows = isSplit ? source.rows : split(source.lines());
    const [first] = rows.slice(0, 1).map(clipped);
    const isWord = first && meanWords(first.cells) === 1 && caseOf(textIn(first)) === 0;
    const count = Math.max(countTitleLines(source.lines()), isWord ? 0 : countTitles(rows));
    return { entries: cellsIn(rows.slice(count)), titles: rows.slice(0, count) };
  },
};

/** An entry for each cell that holds text, in reading order. */
export function cellsIn(rows: readonly Row[]): (Entry & { column: number })[] {
  checkRows(sum(rows.map((row) => filledCells(row).length)));
  return rows.flatMap(({ line, cells, fault }) =>
    cells.flatMap((text, column) => (isFilled(text) ? { line, text, fault, column } : [])),
  );
}

function fit(sample: Sample): number {
  const { lines, header, rows, columns, isSplit, isTable, areAlike, separator } = sample;
  if (!isSplit) return fitOfLines(lines.slice(countTitleLines(lines)));
  const [first = [], ...others] = rows.map(filledCells);
  const isSpaced =
    separator === ',' && first.length > 2 && first.slice(1).every((cell) => cell.startsWith(' '));
  if (others.length === 0) {
    const enough = first.map(nameOf).includes('CATEGORY') ? 0.4 : 0.65;
    if (header && namesBoth(header) && !isSpaced && shareNamed(header) >= enough) return FIT.none;
    const [label = '', item] = (first[0] ?? '').split(': ');
    // As in "This week's words: lion".
    const isLabel = caseOf(label) > caseOf(item ?? '') || /\bwords\b/i.test(label);
    if (item && first.length > 2)
      return isLabel || namesALesson(label) || isUsualCategory(label) ? FIT.clear : FIT.sure;
    return separator === ',' || first.length > 2 ? FIT.certain : FIT.possible;
  }
  if (isTable) return FIT.none;
  if (header && !areWords(rows)) return FIT.none;
  if (header) return isSpaced ? FIT.sure : columns.length > 2 && areAlike ? FIT.likely : FIT.none;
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
  if (share(texts, (text) => GAP.test(text) || SLASHES.test(text)) > 0.5)
    return areWords(split(lines)) ? FIT.likely : FIT.none;
  if (!texts.every((text) => /^\p{L}{3,}(?: \p{L}{3,}){3,}$/u.test(text.trim()))) return FIT.none;
  return texts.every(({ length }) => length > SQUARES) ? FIT.likely : FIT.possible;
}

function areWords(rows: readonly Row[]): boolean {
  const words = meanWords(rows.flatMap(filledCells));
  const areLists = rows.every(isWide) || share(rows, ({ cells }) => cells.length > 2) > 0.5;
  return areLists && (words === 1 || (words < 1.5 && !isProse(rows)));
}

/** At commas, tabs and wide gaps, or failing those at slashes, or at spaces. */
function split(lines: readonly Row[]): Row[] {
  const has = (gap: RegExp): boolean => lines.some((line) => gap.test(textIn(line)));
  const gap = [GAP, / \/ /].find(has) ?? /(?<![\d.)•*-])\s/;
  return lines.map((row) => ({ ...row, cells: textIn(row).split(gap) }));
}

/** Where the lines are lists such as `cat, dog, hen`, their items. */
export function itemised(entries: Entry[]): Entry[] {
  const top = entries.slice(0, SAMPLE_ROWS);
  const rows = top.map(({ line, text }) => clipped({ line, cells: text.split(',') }));
  const isLineEach = new Set(top.map(({ category }) => category)).size === top.length;
  // Two with capitals are more likely one name, such as `Oslo, Norway`.
  const isList = ({ cells }: Row): boolean =>
    cells.length > 2 || (meanWords(cells) === 1 && !cells.some(caseOf));
  const areLists = isLineEach
    ? rows.every(({ cells }) => cells.length > 1) && share(rows, isList) >= 0.5
    : share(rows, ({ cells }) => cells.length > 2) >= 0.5 &&
      meanWords(rows.flatMap(filledCells)) < 1.25;
  if (!areLists || isProse(rows)) return entries;
  return entries.flatMap((entry) =>
    (entry.textWas ?? entry.text)
      .split(',')
      .filter(isFilled)
      .map((text) => ({ ...entry, text, textWas: text })),
  );
}
