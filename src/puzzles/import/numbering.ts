/** The numbers and bullets before a list's items. */
import { share, unmarked } from './looks.ts';
import { NEARLY_ALL, SAMPLE_ROWS } from './table.ts';

const BULLET = /^(?:[-–—+*>]\s(?:\[[ xX]\] )?|[•◦▪■□●○‣⁃·∙☐\uf0b7])/;
const NUMBER = /^\(?(\d{1,6})(?:[.)](?!\d)| [-–—] (?=[\p{L}¿¡]))/u;
/** Where nearly all are numbered, `4.101 USES` is too. */
const ANY_NUMBER = /^\(?\d{1,6}(?:[.)](?!\d\b)| [-–—] )/;
/** As in 7 DWARFS or A. A. MILNE, these begin puzzles too. */
const DOUBTFUL_NUMBER = /^(?:#?(\d{1,3})(?::? |-(?=\p{L}))|\(?([A-Za-z])[.)] )/u;
/** An item of a list in a program. */
const QUOTED = /^(?:\w{0,30} ?= ?)?\[?'(.*)'[,\]]?;?$/;

export function isItem(text: string): boolean {
  return BULLET.test(text.trimStart()) || NUMBER.test(text.trimStart());
}

export function areItems(texts: readonly string[]): boolean {
  return share(texts, isItem) >= NEARLY_ALL;
}

/** What takes off a bullet, a program's quotes, and a number if the list that has these items is numbered. */
export function unnumbering(items: readonly string[]): (text: string) => string {
  const areQuoted = share(items, (item) => QUOTED.test(item)) > NEARLY_ALL;
  if (areQuoted && items.some((item) => /'[,\]]/.test(item)))
    return (text) => text.replace(QUOTED, '$1');
  const numbered = share(items, (item) => NUMBER.test(item));
  const number = numbered >= NEARLY_ALL ? ANY_NUMBER : NUMBER;
  const mark = numbered >= 0.3 && areARun(items) ? number : countsUp(items) && DOUBTFUL_NUMBER;
  const start = new RegExp(mark ? `${mark.source}|${BULLET.source}` : BULLET.source, 'u');
  return (text) => (start.test(text) ? text.replace(start, '').trimStart() : text);
}

/** What makes a category of each of these headings or labels, which may be numbered too. */
export function headingCleaner(headings: readonly string[]): (heading: string) => string {
  const unnumbered = unnumbering(headings.slice(0, SAMPLE_ROWS).map(unmarked));
  return (heading) => unnumbered(unmarked(heading));
}

/** In any order, and perhaps with small gaps. Markdown lets every number be 1. */
function areARun(items: readonly string[]): boolean {
  const numbers = new Set(items.flatMap((item) => NUMBER.exec(item)?.[1] ?? []).map(Number));
  if (numbers.size === 1) return numbers.has(1) && share(items, isItem) > 0.5;
  return (
    share([...numbers], (each) => [-2, -1, 1, 2].some((step) => numbers.has(each + step))) >= 0.75
  );
}

function countsUp(items: readonly string[]): boolean {
  const isInPlace = (item: string, index: number): boolean => {
    const [, digits, letter = ''] = DOUBTFUL_NUMBER.exec(item) ?? [];
    return Number(digits ?? parseInt(letter, 36) - 9) === index + 1;
  };
  return items.length > 2 && share(items.slice(0, 26), isInPlace) > NEARLY_ALL;
}
