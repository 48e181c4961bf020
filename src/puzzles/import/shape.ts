/** Which of a table's rows are puzzles, and where in such a row the puzzle and its category are. */
import { nameOf } from './column-names.ts';
import { offered, pickColumns, survey, type Picked } from './columns.ts';
import { lastCell, rejoined, usualWidth } from './commas.ts';
import { countTitles, findHeader } from './header.ts';
import type { Choices, Column } from './report.ts';
import { isFilled, type Row, type Table } from './table.ts';

export interface Shape extends Picked {
  titles: Row[];
  header: Row | undefined;
  body: Row[];
  columns: Column[];
  puzzleIn: (row: Row) => string;
  /** Lists that have been joined end to end have the header again. */
  repeatsHeader: (row: Row) => boolean;
}

export function shapeOf(table: Table, choices: Choices): Shape {
  const { rows, source } = table;
  const header = table.names ? undefined : findHeader(rows, choices);
  const titles = rows.slice(0, header ? rows.indexOf(header) : table.names ? 0 : countTitles(rows));
  const names = table.names ?? header?.cells ?? [];
  const rest = rows.slice(titles.length + (header ? 1 : 0));

  // Only these two separators are also punctuation.
  const mark = source.separator === ',' || source.separator === ';' ? source.separator : undefined;
  const width = names.length || usualWidth(rest);
  const body = mark ? rest.map((row) => rejoined(row, width, mark)) : rest;

  const columns = survey(names, body);
  const { puzzle, category } = pickColumns(columns, choices);
  const isLast = puzzle === (names.length > 0 ? names.findLastIndex(isFilled) : width - 1);
  return {
    titles,
    header,
    body,
    columns: offered(columns),
    puzzle,
    category,
    puzzleIn: (row) =>
      mark && isLast && row.cells.length > width
        ? lastCell(row, puzzle, mark)
        : (row.cells[puzzle] ?? ''),
    repeatsHeader: ({ cells }) =>
      header !== undefined &&
      names.length > 1 &&
      cells[puzzle] === names[puzzle] &&
      names.every((name, index) => nameOf(name) === nameOf(cells[index] ?? '')),
  };
}
