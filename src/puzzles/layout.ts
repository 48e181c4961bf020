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
  const line = (text.includes('  ') ? text.replace(/ +/g, ' ') : text).trim();
  for (let rows = 1; rows <= ROWS; rows++) {
    const wrapping = wrap(line, 0, rows);
    if (wrapping) return centre(line, wrapping, Math.floor((ROWS - rows) / 2));
  }
  return undefined;
}

/** The best way to put the text from `start` on `rows` rows. */
function wrap(line: string, start: number, rows: number): Wrapping | undefined {
  const length = line.length - start;
  if (length >= rows * (COLUMNS + 1)) return undefined;
  if (rows === 1) return { raggedness: length * length, end: line.length };

  let best: Wrapping | undefined;
  for (let width = Math.min(COLUMNS, length - 1); width > 0; width--) {
    const end = start + width;
    // Never at a space after a hyphen, which `textOf` would then lose.
    if ((line.charCodeAt(end) === SPACE) === (line.charCodeAt(end - 1) === HYPHEN)) continue;
    const rest = wrap(line, nextRowStart(line, end), rows - 1);
    if (!rest) continue;
    const raggedness = width * width + rest.raggedness;
    if (!best || raggedness < best.raggedness) best = { raggedness, end, rest };
  }
  return best;
}

function nextRowStart(line: string, end: number): number {
  return line.charCodeAt(end) === SPACE ? end + 1 : end;
}

function centre(line: string, wrapping: Wrapping, topRow: number): string {
  const squares = EMPTY_BOARD.slice();
  let start = 0;
  let row = topRow;
  for (let each: Wrapping | undefined = wrapping; each; each = each.rest) {
    let square = row++ * COLUMNS + Math.floor((COLUMNS - (each.end - start)) / 2);
    for (let index = start; index < each.end; index++) squares[square++] = line.charCodeAt(index);
    start = nextRowStart(line, each.end);
  }
  return String.fromCharCode(...squares);
}
