/** The lines above and below a list that are no part of it. */
import { plain } from './cleaning.ts';
import {
  caseOf,
  isMarked,
  isUsualCategory,
  meanWords,
  namesALesson,
  share,
  standsOut,
} from './looks.ts';
import { isItem } from './numbering.ts';
import { clipped, isWide, NEARLY_ALL, textIn, type Row } from './table.ts';

const MOST_TITLES = 3;
const ENOUGH_LINES = 30;
const TOTAL =
  /^(?:GRAND )?(?:TOTAA?L(?:E|ES|S)?|SUMME|GESAMT|RAZEM|SUMA)(?: WORDS| PUZZLES)?(?=$|[: =]+\W?\d|:$)(?:[\W\d]*|[\W\d]+ (?:WORDS|PUZZLES|ITEMS))$/;

/** How many lines at the top are titles. */
export function countTitleLines(all: readonly Row[]): number {
  const lines = all.slice(0, ENOUGH_LINES).map(clipped);
  const isTitle = (row: Row, index: number): boolean => {
    const [text, below] = [textIn(row), lines.slice(index + 1)];
    const texts = below.map(textIn);
    const isAlone = (sign: (each: string) => boolean): boolean =>
      sign(text) && share(texts, sign) < 0.4;
    const areWords = meanWords(texts) < 1.25;
    if (below.length < 2 || row.fault || isItem(plain(text))) return false;
    if (
      isAlone(isMarked) ||
      (isAlone(namesALesson) && (areWords || /\d/.test(text))) ||
      isUnderlined(below[0])
    )
      return true;
    if (share(texts.slice(0, 10), (each) => isItem(plain(each))) >= NEARLY_ALL) return true;
    if (caseOf(text) === 0 || !areWords) return false;
    const isLong = meanWords([text]) > 2;
    if (isSetApart(lines.slice(index))) return isLong || standsOut(text, texts);
    return !texts.some(caseOf) && (isLong || isUsualCategory(text) || /^spelling$/i.test(text));
  };
  const count = lines.slice(0, MOST_TITLES + 1).findIndex((row, index) => !isTitle(row, index));
  return Math.max(0, count);
}

/** Whether the only empty line is the one after the first. */
export function isSetApart(lines: readonly Row[]): boolean {
  const [first, ...others] = groupsOf(lines);
  return first?.length === 1 && others.length === 1;
}

export function isUnderlined(next: Row | undefined): boolean {
  return next !== undefined && /^\s*[-=]{3,}\s*$/.test(textIn(next));
}

/** The runs of lines between the empty ones. */
export function groupsOf(lines: readonly Row[]): Row[][] {
  const starts = lines.flatMap(({ line }, index) =>
    lines[index - 1]?.line === line - 1 ? [] : index,
  );
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

/** The word alone is one to spell, unless it is alone under a table. */
export function totalIn(rows: readonly Row[]): Row | undefined {
  const [above, last] = rows.slice(-2).map(clipped);
  const text = last ? plain(textIn(last)) : '';
  const isAlone = above && last && isWide(above) && !isWide(last) && caseOf(textIn(last)) > 0;
  return text.length < 100 && TOTAL.test(text) && (/[\d:]/.test(text) || isAlone)
    ? last
    : undefined;
}
