import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { delimit } from '../../../src/puzzles/delimited.ts';
import { readPuzzleFile } from '../../../src/puzzles/file.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { filesFor } from '../../../src/puzzles/import/files.ts';
import { importText } from '../../../src/puzzles/import/text.ts';
import { textOf } from '../../../src/puzzles/puzzle.ts';
import { shippedDisk } from '../../../src/puzzles/shipped.ts';
import { anyPuzzle, anyWords, SEED } from '../examples.ts';
import { found, linesOf, workbook } from './lists.ts';

const ROWS = [
  ['Food', 'Crème caramel', 'FOOD: CREME CARAMEL'],
  ['Food', 'Eggs, toast and tea', 'FOOD: EGGS, TOAST AND TEA'],
  ['Food', 'The miller’s loaf', "FOOD: THE MILLER'S LOAF"],
  ['Signs and notices', 'Stop; look | listen', 'SIGNS: STOP; LOOK | LISTEN'],
  ['Signs and notices', 'Say "please" first', 'SIGNS: SAY "PLEASE" FIRST'],
  ['Food', 'A jar of home-made jam', 'FOOD: A JAR OF HOME-MADE JAM'],
];

const ENCODERS = {
  utf8: (text: string) => Buffer.from(text),
  utf8WithMark: (text: string) => Buffer.from(`\ufeff${text}`),
  utf16: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  windows: (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1'),
};

test('a list gives the same puzzles however it is saved', async () => {
  const ways = fc.record({
    form: fc.constantFrom('xlsx', ...(Object.keys(ENCODERS) as (keyof typeof ENCODERS)[])),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    ends: fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1 }),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    letters: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
    quotes: fc.boolean(),
    header: fc.boolean(),
  });
  const property = fc.asyncProperty(
    ways,
    async ({ form, delimiter, ends, order, letters, quotes, header }) => {
      const rows = ROWS.map(([category, text], index) => [category, text, `${index + 1}/2/03`]);
      const grid = [...(header ? [['Category', 'Puzzle', 'Date']] : []), ...rows].map((row) =>
        order.map((column) => row[column][letters]()),
      );
      const text = grid
        .map((row, index) => Papa.unparse([row], { delimiter, quotes }) + ends[index % ends.length])
        .join('');
      const report = await importBytes(
        form === 'xlsx' ? workbook({ Sheet1: grid }) : ENCODERS[form](text),
      );
      expect(found(report)).toEqual(ROWS.map((row) => row[2]));
    },
  );
  await fc.assert(property, { ...SEED, numRuns: 500 });
});

test('as rows, every line that holds text is imported, skipped or passed over, once', () => {
  const pieces = fc.constantFrom(
    ',',
    ',',
    ';',
    '\t',
    '|',
    ' ',
    'Puzzle',
    'Topic',
    '12',
    'é',
    'Я',
    '_',
    '"a,b"',
    '```',
  );
  const line = fc
    .array(fc.oneof(pieces, pieces, anyWords), { maxLength: 6 })
    .map((all) => all.join(''));
  const lists = fc.tuple(fc.array(line, { minLength: 1, maxLength: 20 }), fc.nat(20));
  const property = fc.property(lists, ([some, stray]) => {
    const lines = [...some, 'Oak', 'Elm'].map((text, index) =>
      index === stray ? `"${text}` : text,
    );
    const report = importText(lines.join('\n'), { shape: 'rows' });
    const reported = linesOf([...report.puzzles, ...report.skipped, ...report.passedOver]);
    expect(new Set(reported).size).toBe(reported.length);
    const withText = lines.flatMap((text, index) => (/[\p{L}\d_`]/u.test(text) ? index + 1 : []));
    expect(reported).toEqual(expect.arrayContaining(withText));
  });
  fc.assert(property, { ...SEED, numRuns: 2000 });
});

test('any text or JSON is refused in a sentence, or gives files that read back', () => {
  const marks = fc.string({
    unit: fc.constantFrom(...'ab1 ,;"\'-\n\t[]{}'),
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(
    fc.oneof(fc.json(), fc.string({ unit: 'grapheme' }), marks),
    (text) => {
      let report;
      try {
        report = importText(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      const bytes = filesFor(report.puzzles, 'A').files['A.PZ'];
      const read = bytes ? readPuzzleFile(bytes).puzzles : [];
      expect(read.map((puzzle) => `${puzzle.category}: ${textOf(puzzle)}`)).toEqual(found(report));
    },
  );
  fc.assert(property, { ...SEED, numRuns: 3000 });
});

test("DELIMIT's file starts no formula, and imports back to the same puzzles", async () => {
  const lists = fc.uniqueArray(anyPuzzle, { minLength: 1, selector: textOf });
  const property = fc.asyncProperty(lists, async (puzzles) => {
    const bytes = delimit(puzzles);
    const fields = Papa.parse<string[]>(Buffer.from(bytes).toString(), {
      delimiter: ',',
    }).data.flat();
    expect(fields.filter((field) => /^\s*[-+=@]/.test(field))).toEqual([]);
    expect(found(await importBytes(bytes))).toEqual(
      puzzles.map((puzzle) => `${puzzle.category.replace(/ +/g, ' ')}: ${textOf(puzzle)}`),
    );
  });
  await fc.assert(property, { ...SEED, numRuns: 300 });
});

test('a shipped file comes back square for square, even without the blank records', async () => {
  const { puzzles } = readPuzzleFile(shippedDisk()['RETRO.PUZ']);
  const text = Buffer.from(delimit(puzzles)).toString();
  for (const list of [text, text.replace(/" +"," +"\r\n/g, '')]) {
    expect(importText(list).puzzles).toMatchObject(puzzles);
  }
});
