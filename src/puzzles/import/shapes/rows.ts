import { quote } from '../../../engine/errors.ts';
import { isRarerName, namedColumns, nameOf } from '../column-names.ts';
import { clueAmong, pickColumns, survey } from '../columns.ts';
import { lastCell, rejoined, usualWidth } from '../commas.ts';
import { countTitles, findHeader } from '../header.ts';
import { caseOf, isUsualCategory, namesALesson, share, shareHeaded, unmarked } from '../looks.ts';
import { pairsIn } from '../pairs.ts';
import type { Choices, Report } from '../report.ts';
import {
  exampleOf,
  filledCells,
  isFilled,
  isWide,
  linesIn,
  textIn,
  type Row,
  type Table,
} from '../table.ts';
import { FIT, type Entry, type Reader, type Reading, type Sample } from './reader.ts';

export const rows: Reader = {
  description: 'a table with a puzzle in each row',
  fit,
  read(table, choices) {
    const pairs = choices.separator === undefined && table.unsplit && pairsIn(table.rows);
    return readRows(pairs ? { ...table, rows: pairs } : table, choices, Boolean(pairs));
  },
};

function fit({ header, rows, columns, isSplit, isTable, areAlike }: Sample): number {
  const pairs = pairsIn(rows);
  if (pairs) {
    if (findHeader(pairs, {})) return FIT.certain;
    const halves = survey([], pairs.slice(countTitles(pairs)));
    if (halves.length > 2) return FIT.sure + 0.25;
    const hasCategory = share(halves[1]?.cells ?? [], isUsualCategory) > 0.5;
    return hasCategory || clueAmong(halves, true) ? FIT.likely + 0.25 : FIT.possible;
  }
  if (!isSplit) {
    if (!header || namesALesson(textIn(header))) return FIT.none;
    if (shareHeaded([rows.map(textIn)]) === 1) return FIT.clear;
    return caseOf(textIn(header)) === 0 && isRarerName(textIn(header)) ? FIT.possible : FIT.likely;
  }
  if (header || isTable) return FIT.clear;
  return columns.length === 2 || !areAlike ? FIT.fair : FIT.possible;
}

export function readRows(table: Table, choices: Choices, isTyped: boolean): Reading {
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
  const { puzzle, category, clue, rival } = pickColumns(columns, choices, isTyped);
  const used = [puzzle, category, clue].map((column) => column?.index);
  const isUsed = columns.map(({ index }) => used.includes(index));
  const last = names.length > 0 ? names.findLastIndex(isFilled) : width - 1;
  const runsOn = last === puzzle.index || last === clue?.index;

  const headers = header ? [header] : [];
  const entries: Entry[] = [];
  const unused: Report['unused'] = [];
  const fillsDown = choices.as === 'list' && !table.names && !table.exact;
  const sections = sectionsIn(body, puzzle.index);
  let [above, section] = ['', ''];
  body.forEach((row) => {
    const cells =
      mark && runsOn && row.cells.length > width
        ? [...row.cells.slice(0, last), lastCell(row, last, mark)]
        : row.cells;
    const text = cells[puzzle.index] ?? '';
    if (sections.has(row)) section = unmarked(textIn(row));
    // Lists that have been joined end to end have the header again.
    const mayBeHeader = header && !table.exact && text === names[puzzle.index];
    if (sections.has(row) || (mayBeHeader && isHeaderAgain(cells, names))) {
      headers.push(row);
      return;
    }
    const line = row.lines?.[puzzle.index] ?? row.line;
    const label = category ? cells[category.index] : section;
    const entry: Entry = { line, text, category: label, clue: clue && cells[clue.index] };
    entries.push(entry);
    const fault = row.fault ?? (isFilled(text) ? undefined : 'It has no puzzle in it.');
    if (fault)
      Object.assign(entry, { fault, text: filledCells(row).join(source.separator || ', ') });
    if (row.lines)
      entry.others = linesIn(row).filter((each) => each.line !== line && isFilled(textIn(each)));
    if (row.fault) return;
    if (fillsDown && isFilled(entry.category ?? '')) above = entry.category ?? '';
    else if (above) Object.assign(entry, { category: above, categoryWas: '' });
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? '';
      if (isUsed[index] || !isFilled(cell)) continue;
      (unused[index] ??= { column: index + 1, cells: 0, example: exampleOf(cell) }).cells += 1;
    }
  });

  const warnings: string[] = [];
  if (puzzle.name && columns.filter(({ name }) => name === puzzle.name).length > 1)
    warnings.push(`Only one of the columns named ${quote(puzzle.name)} was read.`);
  if (rival) {
    const which = `column ${rival.index + 1} and not ${puzzle.index + 1}`;
    warnings.push(`No header names the puzzles, so they may be ${which}.`);
  }
  // Surplus cells are harmless only if they must be the end of the last column.
  const clues = clue ? [clue.index] : namedColumns(names).clue;
  if (mark && (puzzle.index < last ? !clues.includes(last) : clues.some((each) => each < last))) {
    const { line } =
      body.find(({ cells }) => cells.length > width && cells.findLastIndex(isFilled) >= width) ??
      {};
    if (line)
      warnings.push(`Line ${line} has too many cells: ${quote(mark)} may split its puzzle.`);
  }

  const offered = columns.flatMap(({ index, name, cells: [first = ''] }) =>
    name || first ? { number: index + 1, name, example: exampleOf(first) } : [],
  );
  const [puzzleColumn, categoryColumn, clueColumn] = used.map((index = -1) => index + 1);
  const taken = { puzzleColumn, categoryColumn, clueColumn };
  return {
    entries,
    titles,
    headers,
    unused: Object.values(unused),
    columns: offered,
    taken,
    warnings,
  };
}

/** The rows of one cell that head the parts of a table, where its puzzles would be. */
function sectionsIn(body: readonly Row[], column: number): Set<Row> {
  if (body.slice(0, 1).some(isWide) || !body.slice(1, 2).some(isWide)) return new Set();
  const groups = body.flatMap((row, index) => (isWide(row) ? [] : [body.slice(index, index + 3)]));
  const cells = groups.map((group) => group.map(({ cells }) => cells[column] ?? ''));
  const areFollowed = groups.length > 1 && groups.every((each) => each.filter(isWide).length === 2);
  return new Set(areFollowed && shareHeaded(cells) > 0.7 ? body.filter((row) => !isWide(row)) : []);
}

function isHeaderAgain(cells: readonly string[], names: readonly string[]): boolean {
  return (
    names.length > 1 && names.every((name, index) => nameOf(name) === nameOf(cells[index] ?? ''))
  );
}
