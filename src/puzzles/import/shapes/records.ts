import { range } from '../../../engine/lists.ts';
import { survey } from '../columns.ts';
import { namesBoth } from '../header.ts';
import { caseOf, meanWords, share, variety } from '../looks.ts';
import { pairIn } from '../separated.ts';
import { linesIn, SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { countTitleLines, groupsOf } from '../titles.ts';
import { FIT, type Reader } from './reader.ts';
import { readRows } from './rows.ts';

export const records: Reader = {
  description: 'two or three lines for each puzzle',
  fit: ({ lines, mayBeLines }) => (mayBeLines ? likeliest(lines).fit : FIT.none),
  read(source, choices) {
    const lines = source.lines();
    const { start, size } = likeliest(lines.slice(0, SAMPLE_ROWS));
    const table = recordsOf(lines.slice(start), size);
    const reading = readRows(
      { source: { form: source.source.form }, isPaired: true, ...table },
      choices,
    );
    return {
      ...reading,
      titles: [...lines.slice(0, start), ...reading.titles.flatMap(linesIn)],
      headers: reading.headers?.flatMap(linesIn),
    };
  },
};

function likeliest(lines: readonly Row[]): { start: number; size: number; fit: number } {
  const titles = groupsOf(lines)[0]?.length === 1 ? 1 : countTitleLines(lines);
  const trials = [titles, 0].flatMap((start) =>
    [2, 3].map((size) => ({
      start,
      size,
      fit: fitOf(lines.slice(start), size),
      spare: (lines.length - start) % size,
    })),
  );
  return trials.reduce((best, trial) =>
    trial.fit - trial.spare / 9 > best.fit - best.spare / 9 ? trial : best,
  );
}

/** Where empty lines part the records, one may lack its last line. Each line may name its field. */
function recordsOf(lines: readonly Row[], size: number): { rows: Row[]; names?: string[] } {
  const groups = groupsOf(lines);
  const all = isParted(groups, size)
    ? groups
    : range(Math.ceil(lines.length / size)).map((index) =>
        lines.slice(index * size, (index + 1) * size),
      );
  const labels = (all[0] ?? []).map((row) => pairIn(textIn(row)).at(-2) ?? '');
  const fields = labels.map((label) => ({ Q: 'Question', A: 'Answer' })[label] ?? label);
  const names =
    namesBoth({ cells: fields }) &&
    new Set(labels).size === size &&
    all[1]?.map(textIn)[0]?.startsWith(labels[0] ?? '')
      ? fields
      : undefined;
  const cellOf = (row: Row, index: number): string => {
    const [label, text] = names ? pairIn(textIn(row)) : [];
    return text !== undefined && label === labels[index] ? text : textIn(row);
  };
  const rows = all.map((group) => ({
    line: group[0]?.line ?? 0,
    lines: group.map(({ line }) => line),
    cells: group.map(cellOf),
  }));
  return { rows, names };
}

function isParted(groups: readonly Row[][], size: number): boolean {
  return (
    groups.length > 1 &&
    groups.every(({ length }) => length <= size) &&
    share(groups, ({ length }) => length === size) > 0.5
  );
}

function fitOf(lines: readonly Row[], size: number): number {
  const { rows, names } = recordsOf(lines, size);
  const [first] = rows;
  if (!first || rows.length < 2) return FIT.none;
  if (names ?? (namesBoth(first) && first.cells.some(caseOf))) return FIT.certain;
  const hasGaps = isParted(groupsOf(lines), size);
  if (!hasGaps && lines.length % size > 0 && rows.length < 5) return FIT.none;

  const columns = survey([], rows).sort((a, b) => meanWords(a.cells) - meanWords(b.cells));
  const puzzles = columns.filter(({ isCategory }) => !isCategory);
  const [short, long] = [puzzles[0], puzzles.at(-1)];
  if (!short || !long) return FIT.none;
  const isWordier = ({ cells }: Row): boolean =>
    meanWords([cells[long.index] ?? '']) >
    meanWords([cells[short.index] ?? '']) + Number(!cells[long.index]?.includes('?'));
  const hasClue =
    share(rows, isWordier) > 0.85 &&
    meanWords(short.cells) < 2.5 &&
    meanWords(long.cells) >= Math.max(3, 2.5 * meanWords(short.cells));
  // Under headings, a category does not come twice.
  const hasCategory = columns.some(
    ({ cells, isCategory }) =>
      variety(cells) < 0.7 * variety(short.cells) ||
      (isCategory && cells.every(caseOf) && (size === 2 || variety(cells) < 1)),
  );
  if (!hasClue && !hasCategory) return hasGaps || puzzles.length < size ? FIT.possible : FIT.none;
  // A few lines can fall into a pattern by chance.
  const weight =
    Math.min(rows.length, 6) +
    Number(
      hasCategory
        ? first.cells.some(caseOf)
        : meanWords(long.cells) >= 3.5 * meanWords(short.cells),
    ) *
      1.5 +
    2 * Number(hasGaps) +
    2 * Number(hasClue && hasCategory);
  return Math.min(FIT.sure, weight);
}
