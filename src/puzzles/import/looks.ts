/** What cells look like, where no header says what they are. */
import { sum } from '../../engine/lists.ts';
import { plain } from './cleaning.ts';
import { NEARLY_ALL } from './table.ts';

const DATE_WORDS =
  /\b(?:JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?|SEPT?(?:EMBER)?|OCT(?:OBER)?|(?:NOV|DEC)(?:EMBER)?|(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN)DAY|[AP]M)\b/g;
const USUAL_CATEGORY =
  /^(?:PHRASE|THING|PLACE|PERSON|PEOPLE|EVENT|TITLE|FOOD(?: (?:&|AND) DRINK)?|DRINK|ANIMAL|FRUIT|VEGETABLE|COLOU?R|SPORT|FILM|MOVIE|SONG|BOOK|MUSIC|COUNTR(?:Y|IE)|CIT(?:Y|IE)|LANDMARK|OCCUPATION|SAYING|PROVERB|IDIOM|QUOT(?:E|ATION)|NATURE|SCIENCE|HISTORY|GEOGRAPHY|NOUN|VERB|ADJECTIVE|(?:FICTIONAL )?CHARACTER|LIVING THING|AROUND THE HOUSE|FRASE|ANIMALE|COMIDA|LUGAR)S?$/;
const LESSON =
  /\b(?:WEEK|UNIT|LIST|LESSON|SET|GROUP|YEAR|GRADE|TERM|LEVEL|ROUND|CHAPTER|LIST[AE]|LIJST|SEMANA|UNIDADE?|LECCION|DIC?TADO|DETTATO|SEMAINE|LECON|DICTEE|WOCHE|LEKTION|KLASSE|DIKTAT|SETTIMANA|LEZIONE|GROEP|TYDZIEN|LEKCJA|KLASA|DYKTANDO) (?:N\S{0,2} |#)?(?:\d+|[A-F]$)/;
const SPELLINGS = /\b(?:SPELLINGS|(?:SPELLING|VOCAB\w*|WORD) (?:WORDS|LIST|TEST))\b/;
const HEADING_MARKS =
  /^#+ ?(?=\D)|^(?:[ck]ategor\w+|topic|th?em[ae]) ?: |^(?:\*\*|__|==+|--+|\[)(?=.*[*_=\]:-]$)|(?<=^\[.*)\]$|:?(?:\*\*|__|==+|--+| #+):?$|:$/gi;
const LONGEST_HEADING = 200;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);

export function share<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}

/** A number or a bullet is no word. */
export function meanWords(cells: readonly string[]): number {
  const wordsIn = (cell: string): string[] => cell.trim().split(/\s+/, 50).filter(hasLetter);
  return sum(cells.map((cell) => wordsIn(cell).length || 1)) / (cells.length || 1);
}

/** Whether they are questions, or sentences much longer than the puzzles. Titles are neither. */
export function explains(
  clues: readonly string[],
  puzzles: readonly string[],
  fewestWords: number,
): boolean {
  if (!areAllPuzzles(puzzles)) return false;
  if (share(clues, (clue) => clue.includes('?')) > NEARLY_ALL) return true;
  const isSentence = (clue: string, index: number): boolean =>
    meanWords([clue]) > meanWords([puzzles[index] ?? '']) + 1 && / \p{Ll}/u.test(clue);
  return (
    share(clues, isSentence) > 0.85 &&
    meanWords(clues) >= Math.max(fewestWords, 2.5 * meanWords(puzzles))
  );
}

/** Not a number, a date or a code such as R1. */
export function isText(cell: string): boolean {
  if (!/\d/.test(cell)) return hasLetter(cell);
  return /\p{L}{3}/u.test(cell.toUpperCase().replace(DATE_WORDS, ''));
}

/** The share of them that are different. */
export function variety(cells: readonly string[]): number {
  return cells.length > 0 ? new Set(cells.map(plain)).size / cells.length : 1;
}

export function isUsualCategory(cell: string): boolean {
  return USUAL_CATEGORY.test(plain(cell));
}

export function areCategories(cells: readonly string[]): boolean {
  return variety(cells) <= NEARLY_ALL || share(cells, isUsualCategory) > 0.5;
}

/** Whether, below what may be a heading, nothing hints at categories. */
export function areAllPuzzles(cells: readonly string[]): boolean {
  return variety(cells) > 0.95 && share(cells.slice(1), isUsualCategory) < 0.15;
}

/** 2 for CAPITALS, 1 for a Capital, and 0 for none. */
export function caseOf(cell: string): number {
  return /\p{Lu}{2}/u.test(cell) && !/\p{Ll}/u.test(cell) ? 2 : Number(/^\P{L}*\p{Lu}/u.test(cell));
}

/** Without `Topic:`, a closing colon, brackets, or Markdown's marks for a heading. */
export function unmarked(cell: string): string {
  return (cell.length > LONGEST_HEADING ? cell : cell.trim().replace(HEADING_MARKS, '')).trim();
}

export function isMarked(cell: string): boolean {
  return unmarked(cell) !== cell.trim() && /[\p{L}\d]/u.test(cell);
}

/** The share of these groups whose first cell differs from the rest as a heading would. */
export function shareHeaded(groups: readonly string[][]): number {
  // Two plurals may come first by chance.
  const isPlural = (text: string): boolean =>
    groups.length > 2 && /^\s*\p{Lu}\S*(?: \S+)?[^su]s\s*$/u.test(text);
  return share(groups, ([head = '', ...below]) => {
    const isAsTall = (text: string): boolean => caseOf(text) >= caseOf(head);
    return [isMarked, isAsTall, isUsualCategory, namesALesson, isPlural].some(
      (sign) => below.length > 0 && sign(head) && share(below, sign) < 0.35,
    );
  });
}

/** As in "Week 3" or "Spelling words". */
export function namesALesson(cell: string): boolean {
  return LESSON.test(plain(cell)) || SPELLINGS.test(plain(cell));
}
