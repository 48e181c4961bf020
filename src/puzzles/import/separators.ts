/** Which marks may part a list's lines into cells. */
import { faultIn, spelt } from '../list.ts';
import { most, nearlyAll, wordsIn } from './cells.ts';
import { filledCells, isWide, textIn, type Row } from './grid.ts';
import { withoutMarkup } from './markup.ts';
import { unnumbering } from './numbering.ts';
import { isMarked } from './titles.ts';

export const USUAL_SEPARATORS = ['\t', '|', ';', ','];
/** Any other run of symbols with text on both sides, and the marks that `splitRows` knows. */
const OTHER =
  /(?<=\S) [-–—]+ (?=\S)|(?<=\p{L})[-–] (?=\S)|(?<=[\p{L})\].?!] ?)(?:(?![,;|&'’"“”.!?¿¡()[\]…])[\p{P}\p{Sm}\p{Sc}\p{Sk}])+(?= ?[\p{L}\d¿¡"(])|\?(?= [^?]+$)|(?<= )\((?=[^()]+\)$)|(?<=^\[[^\]]+)\](?=:? )|(?<=\S) {2}(?= *\S)/gu;
/** A word in capitals and then more, a word and its part of speech, or a long number and a word. */
const SPACED = /^(?:\p{Lu}{2,} .*\p{Ll}|\S+ (?:\(\w+\.?\) |(?:n|v|adj|adv|prep)\.)|\d{5,} )/u;
const ITEM_MARK = /^\s*(?:\(?\d+[.)]|[-*•])\s*$/;

/** Those that split enough of the lines to matter. */
export function separatorsIn(lines: Row[], rowsAt: (separator: string) => Row[]): string[] {
  const items = lines
    .filter((row) => !isMarked(row))
    .map((row) => withoutMarkup(textIn(row)).trim());
  const texts = items.map(unnumbering(items));
  const usual = USUAL_SEPARATORS.filter((mark) => items.some((text) => text.includes(mark)));
  const found = [...usual.filter((mark) => isCommon(mark, rowsAt(mark))), ...otherMarks(texts)];
  return found.length === 0 && mayBeSpaced(texts) ? [' '] : found;
}

/** Whether a writer might have put it inside a phrase. */
export function isPunctuation(separator: string, rows: readonly Row[]): boolean {
  if (!/^[,;]$/.test(separator)) return /^[-–—:/?(\] ]+$/.test(separator);
  return most(rows.filter(isWide), (row) =>
    filledCells(row)
      .slice(1)
      .every((cell) => /^\s/.test(cell)),
  );
}

function isCommon(separator: string, rows: readonly Row[]): boolean {
  const wide = rows
    .map((row) => filledCells(row).filter((cell) => !ITEM_MARK.test(cell)))
    .filter(({ length }) => length > 1);
  if (!isPunctuation(separator, rows))
    return (
      wide.length * 10 > rows.length ||
      (wide.length > 0 && nearlyAll(rows, ({ cells }) => cells.length > 1))
    );
  // Among whole phrases, commas that come and go are a writer's.
  const lists = wide.filter(
    (cells) => cells.length > 2 && cells.every((cell) => wordsIn(cell) < 3),
  );
  const whole = rows.slice(1).filter((row) => !isWide(row));
  const arePhrases =
    whole.length * 5 >= rows.length && whole.some((row) => wordsIn(textIn(row)) > 2);
  return lists.length * 2 >= rows.length || (wide.length * 2 >= rows.length && !arePhrases);
}

function otherMarks(texts: readonly string[]): string[] {
  const tally = new Map<string, number>();
  for (const text of texts)
    for (const mark of new Set(text.match(OTHER))) tally.set(mark, (tally.get(mark) ?? 0) + 1);
  // A list of hyphenated words has some with two hyphens, or none.
  const arePairs = texts.length > 3 && texts.slice(1).every((text) => text.split('-').length === 2);
  const fewest = Math.max(texts.length / 3, Math.min(2, texts.length));
  const common = [...tally].filter(([mark, count]) => (mark === '-' ? arePairs : count >= fewest));
  return common.sort(([, a], [, b]) => b - a).map(([mark]) => mark);
}

/** As in `OAK It has acorns` or `oak 5021`, or where whole lines make no puzzles. */
function mayBeSpaced(texts: readonly string[]): boolean {
  const counts = texts.map((text) => Number(/^\S+ ([\d.]+)$/.exec(text)?.[1]));
  return (
    nearlyAll(counts.slice(1), (count, row) => count <= (counts[row] ?? 0)) ||
    nearlyAll(texts, (text) => SPACED.test(text)) ||
    most(texts, (text) => text.includes(' ') && faultIn(spelt({ text })) !== undefined)
  );
}
