import { range } from '../../../engine/lists.ts';
import { survey } from '../columns.ts';
import { recordsByField } from '../fields.ts';
import { namesBoth, shareNamed } from '../header.ts';
import { caseOf, explains, meanWords, share, shareHeaded, variety } from '../looks.ts';
import { areItems } from '../numbering.ts';
import { linesIn, SAMPLE_ROWS, textIn, type Row, type Table } from '../table.ts';
import { countTitleLines, groupsOf } from '../titles.ts';
import { FIT, type Reader } from './reader.ts';
import { readRows } from './rows.ts';

export const records: Reader = {
  description: 'two or three lines for each puzzle',
  fit({ lines, mayBeLines }) {
    if (byField(lines)) return FIT.certain;
    return mayBeLines ? likeliest(lines).fit : FIT.none;
  },
  read(source, choices) {
    const lines = source.lines();
    const { start, ...table } = byField(lines) ?? byPlace(lines);
    const reading = readRows({ source: { form: source.source.form }, ...table }, choices, true);
    return {
      ...reading,
      titles: [...lines.slice(0, start), ...reading.titles.flatMap(linesIn)],
      headers: reading.headers?.flatMap(linesIn),
    };
  },
};

type Records = Pick<Table, 'rows' | 'names'> & { start: number };
type Trial = { start: number; size: number; fit: number };

function byField(lines: readonly Row[]): Records | undefined {
  for (const start of [0, countTitleLines(lines) || 1]) {
    const table = recordsByField(lines.slice(start));
    if (table) return { start, ...table };
  }
  return undefined;
}

function byPlace(lines: readonly Row[]): Records {
  const { start, size } = likeliest(lines.slice(0, SAMPLE_ROWS));
  return { start, rows: recordsOf(lines.slice(start), size) };
}

function likeliest(lines: readonly Row[]): Trial {
  const titles = groupsOf(lines)[0]?.length === 1 ? 1 : countTitleLines(lines);
  const trials = [titles, 0].flatMap((start) =>
    [2, 3].map((size) => ({ start, size, fit: fitOf(lines.slice(start), size) })),
  );
  // Of two that fit alike, the one with fewer lines left over.
  const score = ({ start, size, fit }: Trial): number => fit - ((lines.length - start) % size) / 9;
  return trials.reduce((best, trial) => (score(trial) > score(best) ? trial : best));
}

/** Where empty lines part the records, one may lack its last line. */
function recordsOf(lines: readonly Row[], size: number): Row[] {
  const groups = groupsOf(lines);
  const all = isParted(groups, size)
    ? groups
    : range(Math.ceil(lines.length / size)).map((index) =>
        lines.slice(index * size, (index + 1) * size),
      );
  return all.map((group) => ({
    line: group[0]?.line ?? 0,
    lines: group.map(({ line }) => line),
    cells: group.map(textIn),
  }));
}

function isParted(groups: readonly Row[][], size: number): boolean {
  const areWhole = share(groups, ({ length }) => length === size) > 0.5;
  return groups.length > 1 && areWhole && groups.every(({ length }) => length <= size);
}

function fitOf(lines: readonly Row[], size: number): number {
  const rows = recordsOf(lines, size);
  const [first] = rows;
  if (!first || rows.length < 2 || areItems(lines.map(textIn))) return FIT.none;
  if (!namesBoth(first) || !first.cells.every(caseOf)) return fitOfBody(lines, rows, size);
  // A list of words to spell may begin with "Answer" and "Question".
  if (fitOfBody(lines.slice(size), rows.slice(1), size) > FIT.possible) return FIT.certain;
  const columns = survey([], rows).map(({ cells }) => cells);
  const standsOut = meanWords(columns.flat()) > 1.5 || shareHeaded(columns) === 1;
  return standsOut && shareNamed(first) === 1 ? FIT.certain : FIT.possible;
}

function fitOfBody(lines: readonly Row[], rows: readonly Row[], size: number): number {
  const hasGaps = isParted(groupsOf(lines), size);
  const isWhole =
    hasGaps ||
    (lines.length % size === 0 && groupsOf(lines).every(({ length }) => length % size === 0));
  if (!isWhole && rows.length < 5) return FIT.none;

  const columns = survey([], rows).sort((a, b) => meanWords(a.cells) - meanWords(b.cells));
  const puzzles = columns.filter(({ isCategory }) => !isCategory);
  const [short, long] = [puzzles[0], puzzles.at(-1)];
  if (!short || !long) return FIT.none;
  const hasClue = isWhole && explains(long.cells, short.cells, 3);
  // Under headings, a category does not come twice.
  const hasCategory = columns.some(
    ({ cells, isCategory }) =>
      variety(cells) < 0.7 * variety(short.cells) ||
      (isCategory && cells.every(caseOf) && (size === 2 || variety(cells) < 1)),
  );
  if (!hasClue && !hasCategory) return hasGaps || puzzles.length < size ? FIT.possible : FIT.none;
  if (hasClue && hasCategory) return FIT.clear;
  // A few lines can fall into a pattern by chance.
  const isPlain = hasCategory
    ? rows[0]?.cells.some(caseOf)
    : meanWords(long.cells) >= 3.5 * meanWords(short.cells);
  const weight = rows.length + 1.5 * Number(isPlain) + 1.5 * Number(hasGaps);
  return Math.min(hasCategory ? FIT.clear : FIT.likely + 0.25, weight - Number(rows.length < 3));
}
