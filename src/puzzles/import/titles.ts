/** The lines above and below a list that are no part of it. */
import { plain } from './cleaning.ts';
import { caseOf, isMarked, isUsualCategory, meanWords, namesALesson, share } from './looks.ts';
import { withoutMarkdown } from './markup.ts';
import { areItems, isItem } from './numbering.ts';
import { clipped, isWide, textIn, type Row } from './table.ts';

const MOST_TITLES = 3;
const ENOUGH_LINES = 30;
const TOTAL =
  /^(?:GRAND )?(?:TOTAA?L(?:E|ES|S)?|SUMME|(?:INS)?GESAMT|RAZEM|SUMA|PAGE(?= \d+ OF \d))\b/;
const COUNTED =
  /\b(?:WORDS|PUZZLES|ITEMS|PHRASES|TERMS|FRASES|PALA[BV]RAS|MOTS|WORTER|PAROLE|WOORDEN|SLOWA?|AANTAL|NUMBER|OF|DE)\b/g;

/** How many lines at the top are titles. */
export function countTitleLines(all: readonly Row[]): number {
  const lines = all.slice(0, ENOUGH_LINES).map(clipped);
  const isAbove = (row: Row, index: number): boolean => {
    const [text, below] = [textIn(row), lines.slice(index + 1)];
    const texts = below.map(textIn);
    const isAlone = (sign: (each: string) => boolean): boolean =>
      sign(text) && share(texts, sign) < 0.4;
    const isLong = meanWords([text]) > 2;
    const areWords = meanWords(texts) < 1.25;
    if (below.length < 2 || row.fault || isItem(text)) return false;
    if (isAlone(isMarked) || isUnderlined(row, below[0])) return true;
    if (isAlone(namesALesson) && (areWords || isLong || /\d/.test(text))) return true;
    if (areItems(texts.slice(0, 10))) return true;
    if (caseOf(text) === 0 || !areWords) return false;
    if (index > 0 && isLong && /[.!]\s*$/.test(text)) return true;
    if (texts.some(caseOf)) return isLong && isSetApart(lines.slice(index));
    return (
      isLong || isSetApart(lines.slice(index)) || isUsualCategory(text) || /^spelling$/i.test(text)
    );
  };
  const count = lines.slice(0, MOST_TITLES + 1).findIndex((row, index) => !isAbove(row, index));
  return Math.max(0, count);
}

/** Whether it says so itself, by its marks or its words. */
export function isTitle(text: string): boolean {
  return isMarked(text) || namesALesson(text);
}

/** Whether the only empty line is the one after the first. */
export function isSetApart(lines: readonly Row[]): boolean {
  const [first, ...others] = groupsOf(lines);
  return first?.length === 1 && others.length === 1;
}

export function isRule(row: Row): boolean {
  return /^\s*[-=]{3,}\s*$/.test(textIn(row));
}

export function isUnderlined(row: Row, next: Row | undefined): boolean {
  return next?.line === row.line + 1 && isRule(next) && !isItem(textIn(row));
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
  if (!above || !last) return undefined;
  const text = plain(withoutMarkdown(textIn(last)));
  if (/[A-Z]/.test(text.replace(TOTAL, '').replace(COUNTED, ''))) return undefined;
  const isAlone = isWide(above) && !isWide(last) && caseOf(textIn(last)) > 0;
  const isCount = /^\(?\d+ [A-Z]/.test(text) && last.line > above.line + 1;
  return isCount || (TOTAL.test(text) && (/[\d:]/.test(text) || isAlone)) ? last : undefined;
}
