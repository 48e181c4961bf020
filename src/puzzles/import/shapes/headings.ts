import { clueAmong, survey } from '../columns.ts';
import { namesBoth } from '../header.ts';
import { caseOf, isMarked, meanWords, namesALesson, share, shareHeaded } from '../looks.ts';
import { areItems, headingCleaner, isItem } from '../numbering.ts';
import { pairIn, pairingOf } from '../pairs.ts';
import type { Choices } from '../report.ts';
import { SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { countTitleLines, groupsOf, isRule, isUnderlined } from '../titles.ts';
import { entryOf } from './lines.ts';
import { FIT, type Entry, type Reader } from './reader.ts';
import { itemised } from './words.ts';

const APART = 'Some of the puzzles may be clues. Put each clue on the line of its puzzle.';

export const headings: Reader = {
  description: 'lines of puzzles under headings, which are their categories',
  fit: ({ lines, mayBeLines }) => (mayBeLines ? findHeadings(lines).fit : FIT.none),
  read(source, choices) {
    const lines = source.lines();
    const { found } = findHeadings(lines);
    const bare = headingCleaner([...found].map(textIn));
    const titleCount = countTitleLines(lines);
    const [titles, headers, entries]: [Row[], Row[], Entry[]] = [[], [], []];
    let category: string | undefined;
    lines.forEach((row, index) => {
      const next = lines[index + 1];
      if (found.has(row)) {
        category = bare(textIn(row));
        (next && !found.has(next) ? headers : titles).push(row);
      } else if (isRule(row)) headers.push(row);
      else if (index < titleCount) titles.push(row);
      else entries.push({ ...entryOf(row), category });
    });
    const areColumns = namesBoth({ cells: headers.slice(0, 3).map((row) => bare(textIn(row))) });
    const warnings = areColumns ? [APART] : [];
    return { entries: explained(entries, choices) ?? itemised(entries), titles, headers, warnings };
  },
};

/** Where the lines are such as `oak - it has acorns`, the puzzles and their clues. */
function explained(entries: readonly Entry[], { as }: Choices): Entry[] | undefined {
  const top = entries.slice(0, SAMPLE_ROWS);
  const pair = pairingOf(top.map(({ text }) => text));
  const halves = top.map(({ line, text }) => ({ line, cells: pairIn(text, pair) }));
  const side = pair && clueAmong(survey([], halves), true)?.index;
  if (side === undefined) return undefined;
  return entries.map((entry) => {
    const cells = pairIn(entry.textWas ?? entry.text, pair);
    const [text, clue] = [cells[1 - side], cells[side]];
    if (!text || !clue) return entry;
    return as === 'list' ? { ...entry, text, textWas: text, clue } : { ...entry, text };
  });
}

/** By the surest sign that gives two headings or more, each with puzzles under it. */
function findHeadings(lines: readonly Row[]): { found: Set<Row>; fit: number } {
  const where = (sign: (text: string) => boolean): Row[] =>
    lines.filter((row) => sign(textIn(row)));
  const groups = groupsOf(lines).filter((group, index) => index > 0 || group.length > 1);
  const firsts = groups.flatMap((group) => group.slice(0, 1));
  const areHeaded = shareHeaded(groups.map((group) => group.map(textIn))) > 0.7;
  // Capitals say nothing where the other lines are typed in every way.
  const others = where((text) => caseOf(text) < 2).map(textIn);
  const isEven = Math.abs(share(others, (text) => caseOf(text) > 0) - 0.5) > 0.25;
  const inCapitals =
    isEven && !areItems(lines.map(textIn)) ? where((text) => caseOf(text) === 2) : [];
  const areInitials =
    share(inCapitals, (row) => /^\S{2,3}$|\p{L}[./-]\p{L}/u.test(textIn(row))) >= 0.5;
  const lists = where((text) => text.includes(',')).map(entryOf);
  for (const list of lists) list.category = String(list.line);
  const marked = lines.filter(
    (row, index) => isMarked(textIn(row)) || isUnderlined(row, lines[index + 1]),
  );
  // Each with the share of its headings that must have two puzzles or more.
  const signs: [Row[], number, number][] = [
    [marked, FIT.sure, 0],
    [where((text) => !isItem(text)), FIT.clear, 0.5],
    [where((text) => !/^\s/.test(text)), FIT.likely, 0.5],
    [where(namesALesson), FIT.clear, 0],
    [areHeaded ? firsts : [], FIT.likely + 0.25, 0.75],
    [inCapitals, areInitials ? FIT.possible : FIT.likely, 0.75],
    [itemised(lists) === lists ? [] : where((text) => !text.includes(',')), FIT.clear, 0],
    [firsts, FIT.possible, 1],
    [where((text) => caseOf(text) > 0), FIT.possible, 0.75],
  ];
  const top = lines.slice(0, countTitleLines(lines) + 1);
  for (const [rows, fit, needed] of signs) {
    const found = new Set(rows);
    const isPuzzle = (row?: Row): boolean => row !== undefined && !found.has(row);
    const places = lines.flatMap((row, index) =>
      found.has(row) && isPuzzle(lines[index + 1]) ? index : [],
    );
    const isDoubtful = fit < FIT.clear;
    // With one line under each, they may as well be the terms of a glossary.
    const most = lines.length > rows.length + places.length ? FIT.sure : FIT.likely;
    if (
      places.length > 1 &&
      share(places, (index) => isPuzzle(lines[index + 2])) >= needed &&
      (fit === FIT.sure || !top.every(isPuzzle)) &&
      rows.length <= places.length + (isDoubtful ? 1 : 2) &&
      (!isDoubtful || meanWords(rows.map(textIn)) <= (areHeaded ? 4 : 2.5))
    )
      return { found, fit: Math.min(fit, most) };
  }
  return {
    found: new Set(marked.length > 0 ? marked : firsts),
    fit: marked.length === 1 && /:\s*$/.test(marked.map(textIn).join()) ? FIT.possible : FIT.none,
  };
}
