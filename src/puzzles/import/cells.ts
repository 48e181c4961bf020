/** Plain facts about cells, from which the rules are made. */
import { sum } from '../../engine/lists.ts';

const DATE_WORDS =
  /\b(?:JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?|SEPT?(?:EMBER)?|OCT(?:OBER)?|(?:NOV|DEC)(?:EMBER)?|(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY|[AP]M)\b/gi;
const ADDRESS = /^\s*https?:\/\/|\.(?:png|jpe?g|gif|svg|webp|mp3|wav)\s*$/i;
const PRONUNCIATION = /^\s*\/[^/].*\/\s*$/;
const USUAL_CATEGORY =
  /^(?:PHRASE|THING|PLACE|PERSON|PEOPLE|EVENT|TITLE|FOOD|ANIMAL|FRUIT|COLOU?R|SPORT|FILM|MOVIE|SONG|COUNTRY|CITY|NOUN|VERB)S?$/;

type Test<T> = (item: T, index: number) => boolean;

/** More than half. */
export function most<T>(items: readonly T[], test: Test<T>): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Four in five. */
export function nearlyAll<T>(items: readonly T[], test: Test<T>): boolean {
  return items.length > 0 && items.filter(test).length * 5 >= items.length * 4;
}

/** The commonest number, and the least of those that tie. */
export function commonest(numbers: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const number of numbers) tally.set(number, (tally.get(number) ?? 0) + 1);
  return [...tally].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0] ?? 0;
}

/** Not a number, a date, a code such as R1, a pronunciation, or the address of a picture. */
export function isText(cell: string): boolean {
  if (ADDRESS.test(cell) || PRONUNCIATION.test(cell)) return false;
  return /\d/.test(cell) ? /\p{L}{3}/u.test(cell.replace(DATE_WORDS, '')) : /\p{L}/u.test(cell);
}

export function isQuestion(cell: string): boolean {
  return cell.includes('?') && wordsIn(cell) > 1;
}

export function isUsualCategory(cell: string): boolean {
  return USUAL_CATEGORY.test(keyOf(cell));
}

/** A number or a bullet is no word. */
export function wordsIn(cell: string): number {
  return cell.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
}

/** Whether these have over twice the words of those, and nearly always more, as clues do. */
export function areWordier(these: readonly string[], those: readonly string[]): boolean {
  const [ours, theirs] = [these.map(wordsIn), those.map(wordsIn)];
  return sum(ours) > 2 * sum(theirs) && nearlyAll(ours, (words, row) => words > (theirs[row] ?? 0));
}

export function isCapitalised(cell: string): boolean {
  return /^\P{L}*\p{Lu}/u.test(cell);
}

export function isInCapitals(cell: string): boolean {
  return /\p{Lu}/u.test(cell) && !/\p{Ll}/u.test(cell);
}

export function keyOf(cell: string): string {
  return cell.trim().toUpperCase();
}

/** How many of them are different. */
export function kindsIn(cells: readonly string[]): number {
  return new Set(cells.map(keyOf)).size;
}
