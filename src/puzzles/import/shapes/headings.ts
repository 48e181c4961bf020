import { plain } from '../cleaning.ts';
import { caseOf, isMarked, meanWords, namesALesson, share, standsOut, unmarked } from '../looks.ts';
import { isItem } from '../numbering.ts';
import { textIn, type Row } from '../table.ts';
import { countTitleLines, groupsOf, isUnderlined } from '../titles.ts';
import { entryOf } from './lines.ts';
import { FIT, type Entry, type Reader } from './reader.ts';
import { itemised } from './words.ts';

export const headings: Reader = {
  description: 'lines of puzzles under headings, which are their categories',
  fit: ({ lines, mayBeLines }) => (mayBeLines ? findHeadings(lines).fit : FIT.none),
  read(source) {
    const lines = source.lines();
    const { found } = findHeadings(lines);
    const titleCount = countTitleLines(lines);
    const [titles, headers, entries]: [Row[], Row[], Entry[]] = [[], [], []];
    let category: string | undefined;
    lines.forEach((row, index) => {
      const next = lines[index + 1];
      if (found.has(row)) {
        category = unmarked(textIn(row));
        (next && !found.has(next) ? headers : titles).push(row);
      } else if (isUnderlined(row)) headers.push(row);
      else if (category === undefined && index < titleCount) titles.push(row);
      else entries.push({ ...entryOf(row), category });
    });
    return { entries: itemised(entries), titles, headers };
  },
};

/** By the surest sign that gives two headings or more, each with puzzles under it. */
function findHeadings(lines: readonly Row[]): { found: Set<Row>; fit: number } {
  const where = (sign: (text: string, index: number) => boolean): Row[] =>
    lines.filter((row, index) => sign(textIn(row), index));
  const groups = groupsOf(lines).filter((group, index) => index > 0 || group.length > 1);
  const firsts = groups.flatMap((group) => group.slice(0, 1));
  const isHeaded = (group: Row[]): boolean =>
    standsOut(group.map(textIn)[0] ?? '', group.slice(1).map(textIn));
  const areShort = meanWords(firsts.map(textIn)) <= 2;
  const lists = where((text) => text.includes(',')).map((row) => ({
    ...entryOf(row),
    category: String(row.line),
  }));
  const signs: [Row[], number, number][] = [
    [where((text, index) => isMarked(text) || isUnderlined(lines[index + 1])), FIT.sure, 1],
    [where((text) => !isItem(plain(text))), FIT.clear, 1.5],
    [where((text) => !/^\s/.test(text)), FIT.likely, 2],
    [where(namesALesson), FIT.clear, 1],
    [
      firsts,
      share(groups, isHeaded) > 0.7 && areShort
        ? FIT.likely + 0.5 * Number(groups.length > 2)
        : FIT.none,
      1,
    ],
    [where((text) => caseOf(text) === 2), FIT.likely, 2],
    [where((text) => !text.includes(',')), itemised(lists) === lists ? FIT.none : FIT.clear, 1],
    [firsts, areShort && groups.every(({ length }) => length > 2) ? FIT.possible : FIT.none, 2],
    [where((text) => caseOf(text) > 0), FIT.possible, 2],
  ];
  for (const [rows, fit, fewestBelow] of signs) {
    const found = new Set(rows);
    const heading = lines.filter(
      (row, index) => found.has(row) && !found.has(lines[index + 1] ?? row),
    );
    const startsWithOne = lines.slice(0, countTitleLines(lines) + 1).some((row) => found.has(row));
    if (
      fit &&
      heading.length > 1 &&
      lines.length - rows.length >= heading.length * fewestBelow &&
      (startsWithOne || fit === FIT.sure) &&
      rows.length <= heading.length + 2
    )
      return { found, fit };
  }
  const marked = signs[0]?.[0] ?? [];
  return {
    found: new Set(marked.length > 0 ? marked : firsts),
    fit: marked.length === 1 && /:\s*$/.test(marked.map(textIn).join()) ? FIT.possible : FIT.none,
  };
}
