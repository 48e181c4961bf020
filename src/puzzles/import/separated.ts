import { isDelimited } from '../delimited.ts';
import { checkRows, MOST_ROWS } from './limits.ts';
import type { Choices, Progress } from './report.ts';
import { separatorOf } from './separator.ts';
import { splitRows } from './split.ts';
import type { Row, Table } from './table.ts';

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** The backticks round a list copied from a chat, or the hint that Excel takes from a first line. */
const FENCE = /^(?:```|sep=.$)/;

/** Separated text, pasted cells, or one puzzle a line. */
export function separatedTable(text: string, choices: Choices, progress: Progress): Table {
  const lines = text.split(LINE_END, MOST_ROWS + 2);
  if (lines.at(-1) === '' && lines.length <= MOST_ROWS + 1) lines.pop();
  checkRows(lines.length);
  if (isDelimited(text)) {
    const rows = splitRows(lines, ',', progress);
    return {
      source: { form: 'text', separator: ',' },
      rows,
      names: ['Category', 'Puzzle'],
      exact: 'boards',
    };
  }

  const fences = removeFences(lines);
  const separator = separatorOf(lines, choices);
  return {
    source: { form: 'text', separator },
    rows: splitRows(lines, separator, progress),
    unsplit: (most) => splitRows(lines.slice(0, most), ''),
    fences,
  };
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
