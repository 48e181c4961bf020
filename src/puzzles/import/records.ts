/** Several lines for each puzzle, which are read as the columns of a row. */
import { range } from '../../engine/lists.ts';
import { faultIn, spelt } from '../list.ts';
import {
  areWordier,
  commonest,
  isInCapitals,
  isQuestion,
  isText,
  isUsualCategory,
  kindsIn,
  wordsIn,
  most,
  nearlyAll,
} from './cells.ts';
import { answerColumns, kindOf, speltOut } from './column-names.ts';
import { groupsOf, isFilled, isWide, sampleOf, textIn, type Row } from './grid.ts';
import { isItem } from './numbering.ts';
import { ROLES, type Settings } from './report.ts';
import { headerLength, isMarked } from './titles.ts';

const SIZES = [2, 3, 4, 5, 6, 7, 8];
const TRAITS: ((text: string) => boolean)[] = [
  isQuestion,
  isInCapitals,
  isText,
  isItem,
  isUsualCategory,
  (text) => /\.\s*$/.test(text),
  (text) => /(?!\p{sc=Latin})\p{L}/u.test(text),
];
const FIELD =
  /^\s*(?:\d+[.)] |- )?(?:\*\*)?(?:([A-Ea-eQ])\d*[.)] |([\p{L} _]{1,20}?) ?\d* ?(?:\*\*)?:(?:\*\*)?)\s*(?=\S)/u;
const BEFORE_A_FIELD = /(?: [-–—] |[,;|\t] ?|(?<=[?.]) )(?=[\p{L}*]{1,20}:)/u;
const MOST_FIELDS = 12;

/** Where neither a pattern nor empty lines show their length, the last column in use is the last. */
export function recordsOf(lines: readonly Row[], columns: Settings): Row[] {
  const top = sampleOf(lines);
  const period = periodOf(top);
  const size = period ?? Math.max(2, ...ROLES.map((role) => Number(columns[role]) || 0));
  const records =
    areParted(top) && !(period && groupsOf(top).every(({ length }) => length % period === 0))
      ? groupsOf(lines)
      : range(Math.ceil(lines.length / size)).map((at) => lines.slice(at * size, (at + 1) * size));
  return records.map((rows) => ({
    line: rows[0]?.line ?? 0,
    lines: rows.map(({ line }) => line),
    cells: rows.map(textIn),
  }));
}

/** With or without a title. */
export function mayBeRecords(lines: readonly Row[]): boolean {
  return [0, headerLength(lines)].some((start) => showRecords(lines.slice(start)));
}

function showRecords(lines: readonly Row[]): boolean {
  const marked = lines.filter(isMarked).length;
  // As in a glossary with a heading for each term.
  const alternate = lines
    .slice(2)
    .every((row, at) => isMarked(row) !== isMarked(lines[at + 1] ?? row));
  if (marked > 1 && alternate) return true;
  const names = lines.slice(0, 2).map(textIn);
  if (lines.length > 5 && names.every(kindOf) && answerColumns(names).length > 0) return true;
  // Questions that begin at the top, and that each have a few lines under them.
  const questions = lines.flatMap((row, at) => (textIn(row).trimEnd().endsWith('?') ? at : []));
  const gaps = questions.map((at, index) => (questions[index + 1] ?? lines.length) - at);
  const isQuiz =
    questions.length > 2 &&
    (questions[0] ?? 0) < 4 &&
    nearlyAll(gaps, (gap) => SIZES.includes(gap));
  return (
    isQuiz ||
    (marked === 0 && areParted(lines)) ||
    periodOf(lines.filter((row) => !isMarked(row))) !== undefined
  );
}

/** Whether empty lines part them into groups of one length, or that each begin with a question. */
function areParted(lines: readonly Row[]): boolean {
  const groups = groupsOf(lines);
  const usual = commonest(groups.map(({ length }) => length));
  const isAlike = (group: Row[]): boolean => group.length === usual || isQuestion(textIn(group[0]));
  return groups.length > 1 && SIZES.includes(usual) && most(groups, isAlike);
}

/** The step at which lines of one kind keep coming round among lines of another. */
function periodOf(lines: readonly Row[]): number | undefined {
  const placesAt = (size: number): string[][] => {
    const starts = range(Math.floor(lines.length / size)).map((index) => index * size);
    return range(size).map((place) => starts.map((start) => textIn(lines[start + place])));
  };
  const differInKind = (places: string[][], count = places[0]?.length ?? 0): boolean =>
    (count > 2 ? TRAITS : count === 2 ? [isQuestion] : []).some((has) => {
      const having = places.filter((texts) => nearlyAll(texts, has)).length;
      const lacking = places.filter((texts) => nearlyAll(texts, (text) => !has(text))).length;
      // A few records can agree by chance in two places, but hardly in all.
      return having > 0 && lacking > 0 && (count > 5 || having + lacking === places.length);
    });
  const some = (size: number, differ: (these: string[], those: string[]) => boolean): boolean =>
    placesAt(size).some((these, _, all) =>
      all.some((those) => these.length > 2 && differ(these, those)),
    );
  const repeat = (these: string[], those: string[]): boolean =>
    kindsIn(these) * 3 <= these.length * 2 && kindsIn(those) * 10 > those.length * 9;
  return (
    SIZES.find((size) => differInKind(placesAt(size))) ??
    [2, 3, 4].find(
      (size) => some(size, repeat) || (lines.length >= size ** 3 - 2 && some(size, areClues)),
    )
  );
}

/** A few phrases may be long and short by turns, so among few the long ones must be unlike puzzles too. */
function areClues(these: string[], those: string[]): boolean {
  if (!areWordier(these, those)) return false;
  if (these.length > 12) return true;
  const [ours, theirs] = [these.map(wordsIn), those.map(wordsIn)];
  const isLonger = (words: number, at: number): boolean =>
    words > (theirs[at] === 1 ? 1 : (theirs[at] ?? 0) + 1);
  const explainWords = Math.max(...theirs) === 1 && Math.min(...ours) > 3;
  return (
    ours.every(isLonger) &&
    (these.length > 7 || explainWords || these.some((text) => faultIn(spelt({ text }))))
  );
}

/** Whether the cells begin with their names, as in `Q1:` or `Answer:`, and one names the answers. */
export function areFields(top: readonly Row[]): boolean {
  const { rows, names } = recordsByName(sampleOf(top));
  const [[answer = -1] = []] = answerColumns(speltOut(names));
  const isWhole = (row: Row): boolean => isWide(row) && Boolean(row.cells[answer]);
  return rows.length > 1 && nearlyAll(rows.slice(Number(rows.length > 2)), isWhole);
}

/** A record ends where one of its names comes again. */
export function recordsByName(lines: readonly Row[]): { rows: Row[]; names: string[] } {
  const names: string[] = [];
  const rows: (Row & { lines: number[] })[] = [];
  for (const { line, cells } of lines) {
    for (const cell of cells.flatMap((each) => each.split(BEFORE_A_FIELD)).filter(isFilled)) {
      // A line with no name, beside `Answer:`, is the question.
      const [mark = '', letter = 'Question', name = letter] = FIELD.exec(cell) ?? [];
      if (!names.includes(name) && names.length < MOST_FIELDS) names.push(name);
      const column = names.includes(name) ? names.indexOf(name) : MOST_FIELDS;
      let row = rows.at(-1);
      if (!row || row.cells[column]) rows.push((row = { line, lines: [], cells: [] }));
      while (row.cells.length <= column) row.lines[row.cells.push('') - 1] = line;
      row.cells[column] = cell.slice(mark.length).replace(/^"([^"]+)"$/, '$1');
      row.lines[column] = line;
    }
  }
  return { rows, names };
}
