import { range } from '../engine/lists.ts';
import { COLUMNS, ROWS, SQUARES } from './puzzle.ts';

interface Wrapping {
  /** The sum of the squares of the rows' widths, which is least when they are most alike. */
  raggedness: number;
  /** Where the first row ends in the text. */
  end: number;
  rest?: Wrapping;
}

// The importer lays out 80,000 puzzles at a time, and character codes make that much cheaper.
const SPACE = ' '.charCodeAt(0);
const HYPHEN = '-'.charCodeAt(0);
const EMPTY_BOARD = range(SQUARES).map(() => SPACE);

/**
 * The 52 squares with `text` wrapped, at spaces or after hyphens, onto the fewest rows, balanced
 * and centred. Undefined if it does not fit.
 */
export function layOut(text: string): string | undefined {
  return layOutWith(text, false);
}

/** The same, but a word too long for any row goes to the end of one and on from the start of the next. */
export function layOutRunningOn(text: string): string | undefined {
  return layOutWith(text, true);
}

function layOutWith(text: string, runsOn: boolean): string | undefined {
  const line = (text.includes('  ') ? text.replace(/ +/g, ' ') : text).trim();
  for (let rows = 1; rows <= ROWS; rows++) {
    const wrapping = wrap(line, 0, rows, runsOn);
    if (wrapping) return centre(line, wrapping, Math.floor((ROWS - rows) / 2));
  }
  return undefined;
}

/** The best way to put the text from `start` on `rows` rows. */
function wrap(line: string, start: number, rows: number, runsOn: boolean): Wrapping | undefined {
  const length = line.length - start;
  if (length >= rows * (COLUMNS + 1)) return undefined;
  if (rows === 1) return { raggedness: length * length, end: line.length };

  let best: Wrapping | undefined;
  for (let width = Math.min(COLUMNS, length - 1); width > 0; width--) {
    const end = start + width;
    // Never at a space after a hyphen, which `textOf` would then lose.
    const isBreak = (line.charCodeAt(end) === SPACE) !== (line.charCodeAt(end - 1) === HYPHEN);
    if (!isBreak && !(runsOn && width === COLUMNS && isInLongWord(line, end))) continue;
    const rest = wrap(line, nextRowStart(line, end), rows - 1, runsOn);
    if (!rest) continue;
    const raggedness = width * width + rest.raggedness;
    if (!best || raggedness < best.raggedness) best = { raggedness, end, rest };
  }
  return best;
}

function isInWord(line: string, index: number): boolean {
  const before = line.charCodeAt(index - 1);
  return index > 0 && before !== SPACE && before !== HYPHEN && line.charCodeAt(index) !== SPACE;
}

function isInLongWord(line: string, index: number): boolean {
  let [start, end] = [index, index];
  while (isInWord(line, start)) start--;
  while (end < line.length && isInWord(line, end)) end++;
  return end - start > COLUMNS;
}

function nextRowStart(line: string, end: number): number {
  return line.charCodeAt(end) === SPACE ? end + 1 : end;
}

function centre(line: string, wrapping: Wrapping, topRow: number): string {
  const squares = EMPTY_BOARD.slice();
  let start = 0;
  let row = topRow;
  for (let each: Wrapping | undefined = wrapping; each; each = each.rest) {
    const margin = isInWord(line, start) ? 0 : Math.floor((COLUMNS - (each.end - start)) / 2);
    let square = row++ * COLUMNS + margin;
    for (let index = start; index < each.end; index++) squares[square++] = line.charCodeAt(index);
    start = nextRowStart(line, each.end);
  }
  return String.fromCharCode(...squares);
}
