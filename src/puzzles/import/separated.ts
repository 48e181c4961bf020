import { isDelimited } from '../delimited.ts';
import { namesBoth } from './header.ts';
import { checkRows, MOST_ROWS } from './limits.ts';
import type { Choices, Progress } from './report.ts';
import { separatorOf } from './separator.ts';
import { splitRows } from './split.ts';
import { isFilled, type Row, type Table } from './table.ts';

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** The backticks round a list copied from a chat, or the hint that Excel takes from a first line. */
const FENCE = /^(?:```|sep=.$)/;

/** Separated text, pasted cells, or one puzzle a line. */
export function separatedTable(text: string, choices: Choices, progress: Progress): Table {
  const lines = text.split(LINE_END, MOST_ROWS + 2);
  if (lines.at(-1) === '' && lines.length <= MOST_ROWS + 1) lines.pop();
  checkRows(lines.length);

  const fences = removeFences(lines);
  const exact = isDelimited(text);
  const separator = exact ? ',' : separatorOf(lines, choices);
  const rows = splitRows(lines, separator, progress);
  const source = { form: 'text', separator } as const;
  const [first] = rows;
  if (exact) {
    return { source, rows, names: ['Category', 'Puzzle'], exact };
  }
  if (first && rows.length === 1 && separator === ',' && isList(first, choices)) {
    checkRows(first.cells.length);
    const items = first.cells.filter(isFilled).map((cell) => ({ ...first, cells: [cell] }));
    return { source, rows: items, names: [], fences };
  }
  return { source, rows, fences };
}

function removeFences(lines: string[]): Row[] {
  const fences: Row[] = [];
  lines.forEach((text, index) => {
    if (!FENCE.test(text)) return;
    fences.push({ line: index + 1, cells: [text] });
    lines[index] = '';
  });
  return fences;
}

/** A lone line is a list of puzzles, unless it is a header or the user has asked for its columns. */
function isList(row: Row, { puzzleColumn = 1, categoryColumn = 0 }: Choices): boolean {
  const wantsColumns = String(puzzleColumn) !== '1' || String(categoryColumn) !== '0';
  const isSpaced = row.cells.length > 2 && row.cells.slice(1).every((cell) => cell.startsWith(' '));
  return !wantsColumns && (isSpaced || !namesBoth(row));
}
