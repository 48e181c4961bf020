import assert from 'node:assert';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { importText } from '../dist/importer.js';
import { median, report, time } from './measure.js';

const ROWS = 80_000;
const WORDS = `a the of and in my old red tiny quiet golden curious cat boat river garden lantern
  mountain orchestra baker's well-worn over under singing window winter coffee paper silver moon
  bridge Sunday picnic stone café harbour little green clock road`.split(/\s+/);
const CATEGORIES = ['Phrase', 'Thing', 'Place', 'Event', 'Around the House', 'Food and Drink'];

/** Like a fan's list of the show's puzzles: four columns, some quoted commas and some repeats. */
function list(rows) {
  let state = 1;
  const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];
  const records = Array.from({ length: rows }, (_, row) => {
    const words = Array.from({ length: pick([2, 3, 3, 4, 4, 4, 5, 6]) }, () => pick(WORDS));
    const puzzle = words.join(row % 20 === 0 ? ', ' : ' ');
    return [
      puzzle,
      pick(CATEGORIES),
      `${1 + (row % 12)}/${1 + (row % 28)}/21`,
      `R${1 + (row % 4)}`,
    ];
  });
  return Papa.unparse([['Puzzle', 'Category', 'Date', 'Round'], ...records]);
}

export async function run() {
  const [long, short] = [list(ROWS), list(ROWS / 10)];
  const longMs = time(() => importText(long));
  const share = importText(long).puzzles.length / ROWS;
  report('importer: the share of 80,000 rows that become puzzles', share, { atLeast: 0.8 });
  report('importer: 80,000 rows, times papaparse alone', longMs / time(() => Papa.parse(long)), {
    atMost: 6,
  });
  report('importer: ten times the rows, times the time', longMs / time(() => importText(short)), {
    atMost: 20,
  });
  const line = 'oak, '.repeat(3_800_000);
  const refusalMs = time(() => assert.throws(() => importText(line), /A line is too long/));
  report('importer: refusing a line of 19 MB, times 80,000 rows', refusalMs / longMs, {
    atMost: 0.25,
  });
  if (!process.env.EARLIER_DIST) return;
  const earlier = await import(pathToFileURL(resolve(process.env.EARLIER_DIST, 'importer.js')));
  // In turns, so that a busy machine slows both alike.
  const ratios = Array.from(
    { length: 7 },
    () => time(() => importText(long), 1) / time(() => earlier.importText(long), 1),
  );
  report('importer: 80,000 rows, times an earlier build', median(ratios));
}
