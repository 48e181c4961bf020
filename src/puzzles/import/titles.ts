/** The lines that are about a list and not in it: titles, headings, rules and totals. */
import { plainLetters } from '../letters.ts';
import { commonest, isCapitalised, isInCapitals, most, nearlyAll, wordsIn } from './cells.ts';
import { answerColumns, kindOf, speltOut } from './column-names.ts';
import { filledCells, groupsOf, isWide, sampleOf, textIn, type Row } from './grid.ts';
import { isItem } from './numbering.ts';

const HEADING_MARKS =
  /^#+ ?(?=\D)|^\/\/+ ?|^(?:[ck]ategor\w+|topic|th?em[ae]) ?: |^(?:\*\*|__|==+|--+|\[)(?=.*[*_=\]:-]$)|(?<=^\[.*)\]$|:?(?:\*\*|__|==+|--+| #+):?$|:$/gi;
const RULE = /^(?=.*(?:---|===|\*\*\*|___|#))[-=*#_|:+\s]+$/;
const LESSON =
  /\b(?:week|class|unit|list[ae]?|lesson|set|group|year|grade|term|level|round|chapter|lijst|semana|unidade?|leccion|semaine|lecon|woche|lektion|klasse|settimana|lezione|groep|tydzien|lekcja|klasa) (?:n\S{0,2} |#)?(?:\d+|[a-f]$|one|two|three)/i;
const LIST_WORDS =
  /\b(?:(?:word)?list[aes]?|words|spellings?|vocab\w*|glossary|puzzles|phrases|idioms|sayings|quiz|homework|export(?:ed)?|palabras|frases|mots|worter|parole|palavras|woorden|slowa)\b/i;
const TOTAL =
  /^\W*(?:(?:grand )?(?:totaa?l(?:e|es|s)?|summe|gesamt|razem|suma)(?: \p{L}+)?\W+\d+(?: \p{L}+)?|page \d+ of \d+)\W*$/iu;
const LONGEST_HEADING = 200;
const MOST_TITLES = 3;

/** The ways in which a title or a heading may differ from the lines under it. */
const TRAITS: ((text: string) => boolean)[] = [
  isCapitalised,
  isInCapitals,
  (text) => !isCapitalised(text),
  (text) => / \p{Lu}/u.test(text),
  (text) => /\d/.test(text),
  (text) => /[:(]|\s[-–—]\s/.test(text),
  (text) => /[^siu']s\s*$/i.test(text),
  (text) => wordsIn(text) > 1,
  (text) => wordsIn(text) > 3,
  (text) => wordsIn(text) === 1,
];

type Sign = (row: Row, above?: Row) => boolean;

/** Without `Topic:`, a closing colon, brackets, or Markdown's marks for a heading. */
export function unmarked(text: string): string {
  return (text.length > LONGEST_HEADING ? text : text.trim().replace(HEADING_MARKS, '')).trim();
}

/** Whether a line says that it is a heading, by its marks or its underlining. */
export function isMarked(row: Row): boolean {
  const text = isWide(row) ? '' : textIn(row);
  return text !== '' && (row.isUnderlined ?? (/^# /.test(text) || unmarked(text) !== text.trim()));
}

/** Parts a list's own rows from its ruled lines, and from a total at its foot. */
export function withoutRules(all: readonly Row[]): { rows: Row[]; rules: Row[]; total?: Row } {
  const [rows, rules]: [Row[], Row[]] = [[], []];
  const is = (kind: RegExp, row?: Row): boolean => kind.test(textIn(row).slice(0, LONGEST_HEADING));
  for (const row of all) {
    const start = row.cells[0] || (row.cells[1] ?? '');
    const isRule = ' -=*#_|:+'.includes(start.charAt(0)) && is(RULE, row);
    (isRule ? rules : rows).push(row);
    const above = isRule && rows.at(-2)?.line !== row.line - 2 && rows.at(-1);
    if (above && above.line === row.line - 1 && !isItem(textIn(above)))
      rows[rows.length - 1] = { ...above, isUnderlined: true };
  }
  const hasTotal = rows.length > 1 && is(TOTAL, rows.at(-1)) && !is(TOTAL, rows.at(-2));
  return { total: hasTotal ? rows.pop() : undefined, rows, rules };
}

/** As in "Week 3" or "Spelling words". */
function namesAList(text: string): boolean {
  return LESSON.test(plainLetters(text)) || LIST_WORDS.test(plainLetters(text));
}

/** Whether a row's first cell is unlike those of the rows below it. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = [row, ...below].map((each) => filledCells(each)[0] ?? '');
  const isRare = (has: (text: string) => boolean): boolean =>
    others.filter(has).length * 10 <= others.length;
  return namesAList(text) || TRAITS.some((has) => has(text) && isRare(has));
}

/** Whether more empty lines come after the first than after most. */
function isSetApart(rows: readonly Row[]): boolean {
  const [first = 0, ...others] = rows.slice(1).map(({ line }, at) => line - (rows[at]?.line ?? 0));
  return first > Math.max(1, commonest(others));
}

/** Whether the first of these lines could be a title or a column's name. */
export function mayBeTitle(rows: readonly Row[]): boolean {
  const [first, ...below] = rows;
  if (!first || below.length === 0 || isItem(textIn(first))) return false;
  return kindOf(textIn(first)) !== undefined || isSetApart(rows) || standsOut(first, below);
}

/** How many rows at the top are titles beyond doubt. */
export function countTitles(rows: readonly Row[]): number {
  const top = sampleOf(rows);
  const isTitle = (row: Row, index: number): boolean => {
    const [text, below] = [textIn(row), top.slice(index + 1, index + 12)];
    if (row.fault || below.length === 0 || namesColumns(row)) return false;
    if (isMarked(row)) return !nearlyAll(top, isMarked);
    const isApart =
      isSetApart([row, ...below]) || (!below.slice(0, 1).some(isWide) && isSetApart(below));
    const isNarrower = (other: Row): boolean => filledCells(row).length < filledCells(other).length;
    const header = below.slice(0, MOST_TITLES).find(namesColumns);
    if (header && (isNarrower(header) || namesAList(text) || isApart)) return true;
    const [next = row] = below;
    if (!isWide(row) && isWide(next) && answerColumns(next.cells).length > 0) return true;
    if (isWide(row)) return /^# /.test(text) || (namesAList(text) && isApart);
    if (below.every(isWide)) return below.length > 2 || mayBeTitle([row, ...below]);
    if (most(below, isWide)) return namesAList(text) || isApart;
    const items = below.slice(below.findIndex((each) => isItem(textIn(each)))).slice(0, 5);
    const areItems = items.length > 1 && items.every((each) => isItem(textIn(each)));
    return !isItem(text) && areItems && top.indexOf(items[0] ?? row) <= MOST_TITLES;
  };
  return Math.max(
    0,
    top.findIndex((row, index) => !isTitle(row, index)),
  );
}

function namesColumns(row: Row): boolean {
  const names = speltOut(filledCells(row));
  return names.filter(kindOf).length > 1 && answerColumns(names).length > 0;
}

/** How many rows `header` stands for: over a single column, a title may have a few lines. */
export function headerLength(rows: readonly Row[]): number {
  const top = sampleOf(rows);
  const [block = [], body = []] = groupsOf(top);
  const isBlock = block.length <= MOST_TITLES && body.length > 0 && namesAList(textIn(top[0]));
  const isMore = (row: Row, index: number): boolean => {
    const text = textIn(row);
    if (isBlock && block.includes(row) && isCapitalised(text) && wordsIn(text) > 1) return true;
    return (kindOf(text) !== undefined || namesAList(text)) && standsOut(row, top.slice(index + 1));
  };
  const more = top.slice(0, MOST_TITLES + 1).findIndex((row, at) => at > 0 && !isMore(row, at));
  return top.slice(0, 2).some(isWide) ? 1 : Math.max(1, more);
}

/** What tells a heading from a puzzle in the list that begins with these rows, if it has headings. */
export function headingSign(rows: readonly Row[]): Sign | undefined {
  const top = sampleOf(rows);
  if (top.slice(1).some(isMarked) && !nearlyAll(top, isMarked)) return isMarked;
  const wide = top.filter(isWide).slice(0, 20);
  const areHeaded = most(groupsOf(top), ([head, ...below]) =>
    head ? isCapitalised(textIn(head)) || standsOut(head, below) : false,
  );
  // Each with the fewest lines that it takes under a heading to tell it from chance.
  const signs: [Sign, number][] = [
    [(row) => !isItem(textIn(row)), 1],
    [(row) => /^\S/.test(row.cells[0] ?? ''), 1],
    [(row) => LESSON.test(textIn(row)), 1],
    [(row, above) => areHeaded && above?.line !== row.line - 1, 2],
    [(row) => isInCapitals(textIn(row)), 2],
    [(row) => isCapitalised(textIn(row)), 2],
  ];
  const inTable: Sign = (row) => /^\S/.test(row.cells[0] ?? '') && standsOut(row, wide);
  return (wide.length > 0 ? [[inTable, 1] as const] : signs).find(([sign, fewest]) => {
    const places = top.flatMap((row, at) => (!isWide(row) && sign(row, top[at - 1]) ? at : []));
    const under = places.map((place, index) => (places[index + 1] ?? top.length) - place - 1);
    return places[0] === 0 && places.length > 1 && nearlyAll(under, (count) => count >= fewest);
  })?.[0];
}
