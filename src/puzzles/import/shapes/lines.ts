import { caseOf, meanWords, share } from '../looks.ts';
import { filledCells, isWide, textIn, type Row } from '../table.ts';
import { countTitleLines, isSetApart } from '../titles.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';

const LINE_BREAK = /(?<=\S)[;|]+(?=\S)/g;
const SMALL_WORD =
  /\b(?:a|an|and|but|or|the|of|in|to|is|it|you|my|no|not|y|el|la|et|le|und|der|die)\b/i;

export const lines: Reader = {
  description: 'one puzzle on each line',
  fit,
  read(source) {
    const all = source.lines();
    const titles = all.slice(0, countTitleLines(all));
    const mayHaveTitle = titles.length === 0 && all.length > 3 && isSetApart(all);
    return {
      entries: all.slice(titles.length).map(entryOf),
      titles,
      warnings: mayHaveTitle
        ? ['The first line was taken as a puzzle, but it may be a title.']
        : [],
    };
  },
};

function fit({ rows, isSplit, mayBeLines, separator, isTable }: Sample): number {
  if (!isSplit) return FIT.fair;
  if (!mayBeLines) return FIT.none;
  const cells = rows.map(filledCells);
  const isRegular = cells.some(({ length }) => share(cells, (row) => row.length === length) > 0.75);
  if (separator === ',') {
    if (isProse(rows)) return isRegular && meanWords(cells.flat()) === 1 ? FIT.fair : FIT.likely;
    return isRegular && cells.some(({ length }) => length > 3) ? FIT.unlikely : FIT.possible;
  }
  if (separator !== ';' && separator !== '|') return FIT.fair;
  const areBoardRows = cells.every(
    (row) => row.length <= 4 && row.every((cell) => cell === cell.trim()),
  );
  if (!areBoardRows) return FIT.unlikely;
  if (isRegular || (meanWords(cells.flat()) === 1 && rows.every(isWide))) return FIT.possible;
  return isTable && rows.every(isWide) ? FIT.fair : FIT.likely;
}

/** Whether the commas are those of sentences, and not those of a list. */
export function isProse(rows: readonly Row[]): boolean {
  const wide = rows.map(filledCells).filter(({ length }) => length > 1);
  const isSentence = ([first = '', ...others]: string[]): boolean =>
    caseOf(first) > Math.min(...others.slice(0, 9).map(caseOf));
  const hasSmallWord = (row: Row): boolean =>
    filledCells(row).some((cell) => /\S \S/.test(cell) && SMALL_WORD.test(cell));
  return (
    share(wide, (cells) => cells.length <= 4) > 0.5 &&
    (share(wide, isSentence) > 0.5 ||
      (share(rows, hasSmallWord) > 0.3 && new Set(rows.map(({ cells }) => cells.length)).size > 1))
  );
}

export function entryOf(row: Row): Entry {
  const textWas = textIn(row);
  return { line: row.line, text: textWas.replace(LINE_BREAK, ' '), textWas, fault: row.fault };
}
