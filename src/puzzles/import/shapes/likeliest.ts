/** Reads a table in the shape that was chosen, or that fits it best. */
import { oneOf } from '../../../engine/errors.ts';
import { at } from '../../../engine/lists.ts';
import { clueAmong, survey } from '../columns.ts';
import { rejoined, usualWidth } from '../commas.ts';
import { countTitles, findHeader, namesBoth } from '../header.ts';
import { areAllPuzzles, meanWords } from '../looks.ts';
import { SHAPES, type Choices, type Report, type Shape } from '../report.ts';
import { clipped, isWide, textIn, type Row, type Table } from '../table.ts';
import { columns } from './columns.ts';
import { headings } from './headings.ts';
import { labelled } from './labelled.ts';
import { lines } from './lines.ts';
import { FIT, type Reader, type Reading, type Sample } from './reader.ts';
import { records } from './records.ts';
import { rows } from './rows.ts';
import { words } from './words.ts';

const READERS: Record<Shape, Reader> = { rows, lines, words, columns, headings, labelled, records };
/** Whole records, of either length. */
const SAMPLED = 240;

export function readTable(
  table: Table,
  choices: Choices,
): Reading & Pick<Report, 'shape' | 'close' | 'warnings'> {
  const [shape = 'rows', ...close] = choices.shape
    ? [oneOf('shape', choices.shape, SHAPES)]
    : likeliest(table, choices);
  const reading = READERS[shape].read(
    { ...table, lines: () => linesOf(table, table.rows, (table.total?.line ?? Infinity) - 1) },
    choices,
  );
  const doubts = close.map(
    (other) =>
      `The list was read as ${shape}, but its shape may be ${other}: ${READERS[other].description}.`,
  );
  const isUnsplit = table.unsplit && !['rows', 'words', 'columns'].includes(shape);
  const taken = { ...reading.taken, ...(isUnsplit && { separator: '' }) };
  return {
    ...reading,
    taken,
    shape,
    close,
    warnings: [...doubts, ...(table.warnings ?? []), ...(reading.warnings ?? [])],
  };
}

/** The best shape, and then those that are close. */
function likeliest(table: Table, choices: Choices): Shape[] {
  if (table.names) return ['rows'];
  const sample = sampleOf(table, choices);
  const { header, rows, isSplit } = sample;
  if (header && rows.length > 1 && namesBoth(header)) return ['rows'];
  const isGrid = isSplit && rows.length > 1;
  // Even a list without columns has a first, and may have none for its categories.
  const wantsColumns = [choices.puzzleColumn, choices.categoryColumn, choices.clueColumn].some(
    (choice, role) =>
      choice !== undefined && (isGrid || String(choice) !== (role === 0 ? '1' : '0')),
  );
  if (wantsColumns) return !isGrid && records.fit(sample) > FIT.fair ? ['records'] : ['rows'];
  const shapes = choices.separator === '' ? (['rows', 'lines'] as const) : SHAPES;
  const fits = shapes
    .map((shape) => ({ shape, fit: READERS[shape].fit(sample) }))
    .sort((a, b) => b.fit - a.fit);
  return fits.filter(({ fit }) => fit > at(fits, 0).fit - 1.5).map(({ shape }) => shape);
}

function sampleOf(table: Table, choices: Choices): Sample {
  const top = table.rows.slice(0, SAMPLED).map(clipped);
  const header = findHeader(top, choices);
  const below = top.slice(header ? top.indexOf(header) : countTitles(top));
  const width = usualWidth(below);
  const rows = below.map((row) => rejoined(row, width, ','));
  const filled = survey([], rows.slice(header ? 1 : 0)).filter(({ cells }) => cells.length > 0);
  const columns = filled.filter(({ isText }) => isText);
  const { separator } = table.source;
  const lines = linesOf(table, top, top.at(-1)?.line ?? 0).map(clipped);
  const isSplit = top.some(isWide);
  const isData =
    separator === undefined ||
    separator === '\t' ||
    choices.separator !== undefined ||
    (separator === ',' && lines.some((line) => /,[^ ]/.test(textIn(line))));
  const clue = clueAmong(columns);
  const isTable =
    columns.length < 2 ||
    columns.some(({ isCategory }) => isCategory) ||
    filled.some(({ isText, cells }) => !isText && cells.length * 2 > rows.length) ||
    (clue !== undefined && clue !== columns[2]);
  const arePuzzles = columns.every(({ cells }) => areAllPuzzles(cells));
  const lengths = columns.map(({ cells }) => meanWords(cells));
  return {
    separator,
    lines,
    header,
    rows,
    columns,
    isSplit,
    mayBeLines: !isSplit || !isData,
    isTable,
    areAllPuzzles: arePuzzles,
    areAlike: arePuzzles && Math.max(...lengths) - Math.min(...lengths) < 0.75,
  };
}

function linesOf({ unsplit }: Table, rows: readonly Row[], end: number): Row[] {
  if (unsplit && rows.some(isWide)) return unsplit(end);
  return rows.map((row) =>
    row.cells.length > 1 ? { ...row, cells: [row.cells.join(' ').trimEnd()] } : row,
  );
}
