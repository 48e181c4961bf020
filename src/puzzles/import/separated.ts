import { isDelimited } from '../delimited.ts';
import { checkRows, MOST_ROWS } from './limits.ts';
import { share } from './looks.ts';
import type { Choices, Progress } from './report.ts';
import { separatorOf } from './separator.ts';
import { splitRows } from './split.ts';
import { isFilled, rowsIn, SAMPLE_ROWS, type Row, type Table } from './table.ts';

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** The backticks round a list copied from a chat, or the hint that Excel takes from a first line. */
const FENCE = /^(?:```|sep=.$)/;
/** As in `Place: Oslo` or `oak - it has acorns`. */
const PAIR = /^(?=[^:]{0,9}\p{L})((?:\s*- )?[^,;|\t"]{1,40}?)(:(?!\/|\d\d)| [-–—=] )\s*(\S.*)/u;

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
  const unsplit = (most: number): Row[] => splitRows(lines.slice(0, most), '');
  const separator = separatorOf(lines, choices);
  const mark = choices.separator === undefined ? pairMark(lines, separator) : undefined;
  const rows = mark ? rowsIn(lines.map(pairIn)) : splitRows(lines, separator, progress);
  return {
    source: { form: 'text', separator: mark ?? separator },
    rows,
    unsplit,
    fences,
    isPaired: mark !== undefined,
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

/** The colon or dash that parts most lines in two, where any commas are only a writer's. */
function pairMark(lines: readonly string[], separator: string): string | undefined {
  const sample = lines.slice(0, SAMPLE_ROWS).filter(isFilled);
  if (separator && (separator !== ',' || sample.some((line) => /,\S/.test(line)))) return undefined;
  const marks = sample.map((line) => PAIR.exec(line)?.[2]?.trim());
  return share(marks, Boolean) >= 2 / 3 ? marks.findLast(Boolean) : undefined;
}

export function pairIn(line: string): string[] {
  const [, left, , right = ''] = PAIR.exec(line) ?? [];
  return left === undefined ? [line] : [left, right];
}
