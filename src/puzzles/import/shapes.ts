/** A reader for each shape. Every cell that holds text goes into an entry or an unused column. */
import { sum } from '../../engine/lists.ts';
import { kindsIn } from './cells.ts';
import { speltOut } from './column-names.ts';
import { fitted, widthOf } from './commas.ts';
import type { Frame } from './frame.ts';
import { filledCells, isFilled, isWide, sampleOf, textIn, type Grid, type Row } from './grid.ts';
import { checkRows } from './limits.ts';
import { shown } from './puzzles.ts';
import { columnFor, quizIn } from './quiz.ts';
import { recordsOf } from './records.ts';
import { ROLES, type Entry, type Reading, type Report, type Shape } from './report.ts';
import { unmarked } from './titles.ts';

type Found = { entries: Entry[]; unused?: Report['unused'] };
type Reader = (frame: Frame, reading: Reading & { countFrom?: number }, grid: Grid) => Found;

export const LABEL = /^\s*(?:\[([^\]]{1,60})\]:? |([^:,]{1,60}):(?!\/\/))\s*(\S.*)/s;
const CHOICE_MARK = /^\s*\(?[A-Ha-h1-8][.):] /;

export const READERS: Record<Shape, Reader> = {
  rows: readRows,
  lines: ({ body }) => ({
    entries: body.map((row) => ({ line: row.line, text: textIn(row), fault: row.fault })),
  }),
  words: ({ body }) => ({ entries: cellsIn(body) }),
  columns({ body, names }) {
    const cells = cellsIn(body).sort((a, b) => a.column - b.column);
    return {
      entries: cells.map((cell) => ({ ...cell, category: unmarked(names[cell.column] ?? '') })),
    };
  },
  headings: (frame, reading, grid) =>
    READERS[reading.puzzleColumn > 0 ? 'rows' : 'words'](frame, reading, grid),
  labelled: ({ body }) => ({ entries: cellsIn(body.map(withoutLabel)) }),
  records(frame, reading, grid) {
    const records = grid.names
      ? frame
      : { ...frame, names: [], body: recordsOf(frame.body, reading) };
    return readRows(records, { ...reading, separator: '' }, grid);
  },
};

/** An entry for each cell that holds text, in reading order. */
function cellsIn(rows: readonly Row[]): (Entry & { column: number })[] {
  checkRows(sum(rows.map((row) => filledCells(row).length)));
  return rows.flatMap(({ line, cells, fault, heading: category }) =>
    cells.flatMap((text, column) =>
      isFilled(text) ? { line, text, category, fault, column } : [],
    ),
  );
}

/** The label is before a colon or in brackets, or else it is the first cell. */
function withoutLabel(row: Row): Row {
  const [first = '', ...others] = filledCells(row);
  const [, bracketed, label = bracketed, text = ''] = LABEL.exec(first) ?? [];
  if (label) return { ...row, heading: label, cells: [text, ...others] };
  return isWide(row) ? { ...row, heading: first, cells: others } : row;
}

function readRows(...[{ body, names, headers }, reading, grid]: Parameters<Reader>): Found {
  const { separator, countFrom } = reading;
  const [puzzle = 0, category = -1, clue = -1] = ROLES.map((role) => reading[role] - 1);
  const width = widthOf(names, sampleOf(body), separator);
  const isOpen = clue === width - 1 || (puzzle === width - 1 && clue < 0);
  const top = sampleOf(body).map((row) => fitted(row, width, separator));
  const quiz = grid.own ? undefined : quizIn(speltOut(names), top, puzzle);
  // Where each category is written only once, the blanks under it stand for it.
  const labels = top.map(({ cells }) => cells[category] ?? '').filter(isFilled);
  const fillsDown = !grid.names && !grid.own && !top[0]?.lines && kindsIn(labels) === labels.length;

  const [entries, unused]: [Entry[], Report['unused']] = [[], []];
  let above = '';
  for (const each of body) {
    const row = fitted(each, width, separator, isOpen);
    const { cells, lines } = row;
    // Lists that have been joined end to end have the header again.
    if (
      !grid.own &&
      cells[puzzle] === names[puzzle] &&
      width > 1 &&
      cells.join() === names.join()
    ) {
      headers.push(row);
      continue;
    }
    const chosen = (quiz && columnFor(cells[puzzle] ?? '', quiz, countFrom)) ?? puzzle;
    const text =
      (chosen === puzzle ? cells[puzzle] : cells[chosen]?.replace(CHOICE_MARK, '')) ?? '';
    const line = lines?.[puzzle] ?? row.line;
    const missing =
      chosen < 0 ? 'Its answer is not one of its choices.' : 'It has no puzzle in it.';
    const fault = row.fault ?? (isFilled(text) ? undefined : missing);
    const entry: Entry = {
      line,
      text: fault ? filledCells(row).join(separator || ', ') : text,
      category: category < 0 ? row.heading : cells[category],
      clue: clue < 0 ? '' : cells[clue],
      fault,
    };
    entries.push(entry);
    if (lines)
      entry.others = lines
        .map((at, index) => ({ line: at, text: cells[index] ?? '' }))
        .filter((other) => other.line !== line && isFilled(other.text));
    if (row.fault) continue;
    if (fillsDown && isFilled(entry.category ?? '')) above = entry.category ?? '';
    else if (above) Object.assign(entry, { category: above, isFilledDown: true });
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? '';
      const isUsed = index === puzzle || index === category || index === clue || index === chosen;
      if (isUsed || !isFilled(cell)) continue;
      (unused[index] ??= { column: index + 1, cells: 0, example: shown(cell) }).cells += 1;
    }
  }
  return { entries, unused: Object.values(unused) };
}
