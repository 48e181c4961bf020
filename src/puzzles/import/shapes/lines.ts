import { COLUMNS, ROWS } from '../../puzzle.ts';
import { caseOf, meanWords, share } from '../looks.ts';
import { areItems } from '../numbering.ts';
import { filledCells, isWide, SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { countTitleLines, groupsOf, isSetApart, isTitle } from '../titles.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

const LINE_BREAK = /[;|](?<=\S.)(?=\S)/g;

export const lines: Reader = {
  description: 'one puzzle on each line',
  fit,
  read(source) {
    const all = source.lines();
    const titles = all.slice(0, countTitleLines(all));
    // A closing remark, under a list whose items are marked.
    const last = groupsOf(all.slice(-4)).at(-1) ?? [];
    const hasRemark =
      last.length === 1 && !areItems(last.map(textIn)) && areItems(all.slice(-4, -1).map(textIn));
    const top = all.slice(0, SAMPLE_ROWS);
    const isApart = isSetApart(top) || top.findLastIndex((row) => caseOf(textIn(row)) > 0) === 0;
    const isDoubtful = all.length > 3 && isApart && !top.slice(0, 1).map(textIn).some(isTitle);
    const [taken, other] = titles.length > 0 ? ['title', 'puzzle'] : ['puzzle', 'title'];
    const warnings = isDoubtful
      ? [`The first line was taken as a ${taken}, but it may be a ${other}.`]
      : [];
    const entries = all.slice(titles.length, hasRemark ? -1 : undefined).map(entryOf);
    return { entries, titles: titles.concat(hasRemark ? last : []), warnings };
  },
};

function fit({ rows, isSplit, mayBeLines, separator, isTable, areAllPuzzles }: Sample): number {
  if (!isSplit) return FIT.fair;
  if (!mayBeLines) return FIT.none;
  const cells = rows.flatMap(filledCells);
  if (separator === ',') {
    // One word before each comma may be a category.
    const hasLabels = meanWords(rows.map(({ cells: [first = ''] }) => first)) < 1.4;
    if (isProse(rows))
      return isRegular(rows) && (hasLabels || !areAllPuzzles) ? FIT.fair : FIT.likely;
    return !isRegular(rows) && cells.some(caseOf) ? FIT.fair : FIT.possible;
  }
  const arePadded = share(cells, (cell) => cell !== cell.trim()) > 0.3;
  if (arePadded || rows.some((row) => filledCells(row).length > ROWS)) return FIT.unlikely;
  if (meanWords(cells) === 1 && rows.every(isWide)) return FIT.possible;
  if (!isRegular(rows)) return isTable && rows.every(isWide) ? FIT.fair : FIT.likely;
  const areBoardRows = cells.every((cell) => cell.length <= COLUMNS && caseOf(cell) === 2);
  return areBoardRows && areAllPuzzles && rows.length > 4 ? FIT.likely : FIT.possible;
}

function isRegular(rows: readonly Row[]): boolean {
  const widths = rows.map((row) => filledCells(row).length);
  return [...new Set(widths)].some((width) => share(widths, (each) => each === width) > 0.75);
}

/** Whether the commas are those of sentences, and not those of a list. */
export function isProse(rows: readonly Row[]): boolean {
  const wide = rows.filter(isWide).map(filledCells);
  if (share(wide, ({ length }) => length <= 3) <= 0.5) return false;
  const isSentence = ([first = '', second = '']: string[]): boolean =>
    caseOf(first) > 0 && caseOf(second) === 0;
  return (
    share(wide, isSentence) > 0.5 ||
    (!isRegular(rows) && share(rows, (row) => meanWords(filledCells(row)) > 1) >= 0.4)
  );
}

export function entryOf(row: Row): Entry {
  const textWas = textIn(row);
  const hasBreak = textWas.includes(';') || textWas.includes('|');
  const text = hasBreak ? textWas.replace(LINE_BREAK, ' ') : textWas;
  return { line: row.line, text, textWas, fault: row.fault };
}
