/** Lines into rows. papaparse does the splitting; this keeps a stray quote from eating the list. */
import Papa from 'papaparse';
import { at } from '../../engine/lists.ts';
import { isFilled, type Row } from './grid.ts';

const BLOCK_LINES = 500;
const MOST_LINES_IN_A_ROW = 50;
const UNMATCHED = 'It has a quotation mark that is never closed.';
/** Separators that are more than the characters themselves. */
const PATTERNS = new Map([
  [' ', / +(?!\(\w+\.?\) )/],
  ['  ', / {2,}/],
  ['?', /(?<=\?) +(?:[-–—=:]+ +)?[([]?(?=[^?]+$)|(?<=\? .{1,80})[)\]]$/],
  ['(', / \((?=[^()]+\)$)|\)$/],
  [']', /^\[|\]:? /],
]);

/** With '' for `separator`, each line is one cell, though it may still be quoted. */
export function splitRows(lines: readonly string[], separator: string): Row[] {
  const delimiter = separator || Papa.UNIT_SEP;
  const rows: Row[] = [];
  const keep = (row: Row): void => {
    if (row.cells.some(isFilled)) rows.push(row);
  };
  const pattern = PATTERNS.get(separator);
  if (pattern) {
    lines.forEach((text, index) => keep({ line: index + 1, cells: text.trim().split(pattern) }));
    return rows;
  }
  for (let next = 0; next < lines.length;) {
    const block = lines.slice(next, next + BLOCK_LINES);
    const quoted = block.filter(hasQuote).map((line) => unpadded(line, delimiter));
    const grid = parse(quoted.join('\n'), delimiter)?.reverse();
    if (grid?.length === quoted.length) {
      for (const text of block)
        keep({ line: ++next, cells: hasQuote(text) ? (grid.pop() ?? []) : text.split(delimiter) });
    } else {
      for (const end = next + block.length; next < end;) {
        const { span, ...row } = rowAt(lines, next, delimiter);
        keep({ line: next + 1, ...row });
        next += span;
      }
    }
  }
  return rows;
}

function parse(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 ? data : undefined;
}

function rowAt(
  lines: readonly string[],
  start: number,
  delimiter: string,
): Omit<Row, 'line'> & { span: number } {
  const line = at(lines, start);
  if (!hasQuote(line)) return { cells: line.split(delimiter), span: 1 };
  const cells = parse(unpadded(line, delimiter), delimiter)?.[0];
  if (cells) return { cells, span: 1 };
  // Quotes that pair up without enclosing a cell, as in `"Jaws" on ice`, are part of the text.
  if (!hasOddQuotes(line)) return { cells: line.split(delimiter), span: 1 };
  return rowOfSeveralLines(lines, start, delimiter) ?? { cells: [line], fault: UNMATCHED, span: 1 };
}

/** A spreadsheet quotes a cell that has line breaks in it. */
function rowOfSeveralLines(
  lines: readonly string[],
  start: number,
  delimiter: string,
): { cells: string[]; span: number } | undefined {
  const ahead = lines.slice(start, start + MOST_LINES_IN_A_ROW);
  const span = ahead.findIndex((line, index) => index > 0 && hasOddQuotes(line)) + 1;
  const spanned = ahead.slice(0, span);
  const [cells, another] = parse(spanned.join('\n'), delimiter) ?? [];
  if (!cells || another) return undefined;
  // Two stray quotes make one valid cell, but the lines between them are whole rows.
  const areRows = spanned
    .filter(isFilled)
    .every((line) => line.split(delimiter).length >= cells.length);
  return span > 2 && areRows ? undefined : { cells, span };
}

function hasQuote(line: string): boolean {
  return line.includes('"');
}

function hasOddQuotes(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

/** In `Phrase, "Ready, set"` the quote opens a cell, which papaparse sees only with no space. */
function unpadded(line: string, delimiter: string): string {
  const text = line.replace(/^ +/, '').replace(/" +$/, '"');
  if (text[text.indexOf(delimiter) + delimiter.length] !== ' ' && !text.includes(`"${delimiter} `))
    return text;
  return text.replace(/"[^"]*"|(?<! ) +(?=")/g, (match, index: number) =>
    match.startsWith(' ') && text.endsWith(delimiter, index) ? '' : match,
  );
}
