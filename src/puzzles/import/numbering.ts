/** The numbers and bullets before a list's items. */
import { most, nearlyAll } from './cells.ts';

const BULLET = /^(?:[-–—+*>^]\s(?:\[[ xX]\] )?|[•◦▪■□●○‣⁃·∙☐\uf0b7])/;
const NUMBER = /^\(?(\d{1,6})(?:[.)](?!\d)| [-–—] (?=[\p{L}¿¡]))/u;
/** Where nearly all are numbered, `4.101 USES` is too. */
const ANY_NUMBER = /^\(?\d{1,6}(?:[.)](?!\d\b)| [-–—] )/;
/** As in 7 DWARFS or A. A. MILNE, these begin puzzles too. */
const DOUBTFUL_NUMBER = /^(?:#?(\d{1,6})(?::? |[-:](?=\p{L}))|\(?([A-Za-z])[.)] )/u;

/** An item of a list in a program. */
const QUOTED = /^'(.*)',?$/;

export function isItem(text: string): boolean {
  return BULLET.test(text.trimStart()) || NUMBER.test(text.trimStart());
}

/** What takes off a bullet, and a number too if the list that has these items is numbered. */
export function unnumbering(items: readonly string[]): (text: string) => string {
  if (nearlyAll(items, (item) => QUOTED.test(item))) return (text) => text.replace(QUOTED, '$1');
  const number = nearlyAll(items, (item) => NUMBER.test(item)) ? ANY_NUMBER : NUMBER;
  const mark = areARun(items) ? number : countsUp(items) && DOUBTFUL_NUMBER;
  const start = new RegExp(mark ? `${mark.source}|${BULLET.source}` : BULLET.source, 'u');
  return (text) => (start.test(text) ? text.replace(start, '').trimStart() : text);
}

/** In any order, and perhaps with small gaps. Markdown lets every number be 1. */
function areARun(items: readonly string[]): boolean {
  const numbers = new Set(items.flatMap((item) => NUMBER.exec(item)?.[1] ?? []).map(Number));
  if (numbers.size === 1) return numbers.has(1) ? most(items, isItem) : items.every(isItem);
  return (
    nearlyAll([...numbers], (each) => [-2, -1, 1, 2].some((step) => numbers.has(each + step))) &&
    !nearlyAll(items, (item) => !isItem(item))
  );
}

function countsUp(items: readonly string[]): boolean {
  const numbers = items.map((item) => {
    const [, digits, letter = ''] = DOUBTFUL_NUMBER.exec(item) ?? [];
    return Number(digits ?? parseInt(letter, 36) - 9);
  });
  return (
    items.length > 2 && nearlyAll(numbers.slice(1, 26), (each, row) => each - 1 === numbers[row])
  );
}
