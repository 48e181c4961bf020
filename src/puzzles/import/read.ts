/** Reads a grid in one way, and accounts for every cell. */
import { tidied } from '../letters.ts';
import { LONGEST } from '../list.ts';
import { most } from './cells.ts';
import { frameOf } from './frame.ts';
import { filledCells, sampleOf, topOf, type Grid, type Row } from './grid.ts';
import { checkRows } from './limits.ts';
import { withoutMarkup } from './markup.ts';
import { puzzlesIn, shown } from './puzzles.ts';
import { recordsOf } from './records.ts';
import type { Line, Preview, Progress, Reading, Report, Settings } from './report.ts';
import { READERS } from './shapes.ts';
import type { Table } from './table.ts';
import { unmarked } from './titles.ts';

const PREVIEW_ROWS = 5;
const PREVIEW_COLUMNS = 40;
const ONLY_LATIN =
  'The board has only Latin letters. Words in another script can be the clues, with their translations as the puzzles.';
const MOSTLY_LOST =
  'Most of the rows cannot be played as they are. Mend them, or choose another column for the puzzles.';

/** With `most`, only the top of the list. */
export function read(
  grid: Grid,
  reading: Reading,
  settings: Settings,
  extent: { most?: number; progress?: Progress },
): Omit<Report, 'preview'> {
  const { form, encoding, sheet, sheets = [], fences = [], hidden = [], notes = [] } = grid;
  const { shape, ...taken } = reading;
  const frame = frameOf(grid, grid.rows(reading.separator, extent.most), reading);
  const { entries, unused = [] } = READERS[shape](
    frame,
    { ...reading, countFrom: settings.countFrom },
    grid,
  );
  checkRows(entries.length);
  const found = puzzlesIn(entries, grid, { ...settings, shape }, extent.progress);
  extent.progress?.(1);

  const { titles, headers, names, body, total } = frame;
  const lineOf = (row: Row): Line => ({
    line: row.line,
    text: shown(filledCells(row).join(taken.separator || ', ')),
  });
  const byLine = (a: Line, b: Line): number => a.line - b.line;
  const [title = ''] = titles.map((row) =>
    tidied(withoutMarkup(unmarked(shown(filledCells(row).join(', '))))),
  );
  const faulty = found.skipped.filter(({ puzzle }) => puzzle);
  const warning = most(faulty, ({ reason }) => reason.includes('Latin')) ? ONLY_LATIN : MOSTLY_LOST;
  return {
    shape: body[0]?.lines ? 'records' : shape,
    title: grid.title ?? (title.length > LONGEST.title ? '' : title),
    ...found,
    skipped: found.skipped
      .concat(hidden, total ? { ...lineOf(total), reason: 'It is a total.' } : [])
      .sort(byLine),
    passedOver: [
      ...[...titles, ...fences].map((row) => ({ ...lineOf(row), kind: 'title' as const })),
      ...headers.map((row) => ({ ...lineOf(row), kind: 'header' as const })),
    ].sort(byLine),
    unused,
    columns: sampleOf(body.slice(0, 1)).flatMap(({ cells }) =>
      cells.map((cell, index) => ({
        number: index + 1,
        name: names[index]?.trim() ?? '',
        example: shown(cell),
      })),
    ),
    sheets,
    taken: { form, ...taken, encoding, sheet },
    notes,
    warnings: faulty.length > found.puzzles.length ? [warning] : [],
  };
}

/** A reading that has no columns is shown as the likeliest table, with none of them set. */
export function previewOf(grid: Grid, reading: Reading, table: Table): Preview {
  const { names, sheets = [], sheet } = grid;
  const { shape, puzzleColumn } = reading;
  const separator = puzzleColumn > 0 ? reading.separator : table.separator;
  const isRecords = shape === 'records' && !names;
  const { body } = frameOf(grid, topOf(grid, separator), {
    shape: isRecords ? shape : 'rows',
    header: isRecords && reading.header,
  });
  const rows = isRecords ? recordsOf(body, reading) : body;
  return {
    names: names?.slice(0, PREVIEW_COLUMNS),
    rows: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => cells.slice(0, PREVIEW_COLUMNS)),
    separator,
    reading,
    sheets,
    sheet,
  };
}
