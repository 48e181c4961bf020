import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { delimit } from '../../../src/puzzles/delimited.ts';
import { readPuzzleFile } from '../../../src/puzzles/file.ts';
import { filesFor } from '../../../src/puzzles/files.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { readList, writeList } from '../../../src/puzzles/list.ts';
import { textOf } from '../../../src/puzzles/puzzle.ts';
import { shippedDisk } from '../../../src/puzzles/shipped.ts';
import { toPuz } from '../../../src/puzzles/to-puz.ts';
import { anyPuzzle, anyWords, SEED } from '../examples.ts';
import { brief, imported, linesOf, reportsOf, reportsOfFile, unasked, workbook } from './lists.ts';

const ROWS = [
  ['Food', 'Crème caramel', 'FOOD / CRÈME CARAMEL'],
  ['Food', 'Eggs, toast and tea', 'FOOD / EGGS, TOAST AND TEA'],
  ['Food', 'The miller’s loaf', "FOOD / THE MILLER'S LOAF"],
  ['Signs', 'Stop; look | listen', 'SIGNS / STOP; LOOK | LISTEN'],
  ['Signs', 'Say "please" first', 'SIGNS / SAY "PLEASE" FIRST'],
  ['Food', 'A jar of home-made jam', 'FOOD / A JAR OF HOME-MADE JAM'],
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
      const reports = await reportsOfFile(
        form === 'xlsx' ? workbook({ Sheet1: grid }) : ENCODERS[form](text),
      );
      expect(reports.map(brief)).toContainEqual(ROWS.map((row) => row[2]));
    },
  );
  await fc.assert(property, { ...SEED, numRuns: 60 });
});

const WORDS = 'heron otter badger curlew stoat lapwing ferret plover marten siskin'.split(' ');

test('a list is never misread for its separator, case, line ends, empty rows or title', () => {
  const topic = (row: number) => ['birds', 'beasts'][Math.floor(row / 2) % 2];
  const lists: Record<string, (word: string, row: number) => string[]> = {
    words: (word) => [word],
    numbered: (word, row) => [`${row + 1}. ${word}`],
    clues: (word, row) => [word, `it was seen on day ${row} of the trip`],
    categories: (word, row) => [topic(row), word],
    quiz: (word, row) => [topic(row), `what was seen on day ${row}?`, word],
  };
  const ways = fc.record({
    words: fc.shuffledSubarray(WORDS, { minLength: 5 }),
    list: fc.constantFrom(...Object.keys(lists)),
    separator: fc.constantFrom(',', ', ', ';', '\t', ' | ', ' - ', ' = ', '///'),
    letters: fc.constantFrom('toString', 'toUpperCase'),
    end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    gap: fc.nat(12),
    title: fc.constantFrom([], [], ['Our words'], ['Class 4, spring', ''], ['# On the moor']),
  });
  const property = fc.property(ways, ({ words, list, separator, letters, end, gap, title }) => {
    const lines = words.map((word, row) => lists[list](word, row).join(separator));
    const text = [...title, ...lines.toSpliced(gap, 0, '')].join(end)[letters]();
    const readings = reportsOf(text).map(({ puzzles }) => puzzles.map(({ text }) => text));
    expect(readings).toContainEqual(words.map((word) => word.toUpperCase()));
  });
  fc.assert(property, { ...SEED, numRuns: 200 });
});

test('one word or phrase a line is asked about only for its first line', () => {
  const phrase = fc
    .shuffledSubarray(WORDS, { minLength: 1, maxLength: 2 })
    .map((words) => words.join(' '));
  const property = fc.property(fc.uniqueArray(phrase, { minLength: 1, maxLength: 30 }), (lines) => {
    const all = lines.map((line) => line.toUpperCase());
    expect([[all], [all.slice(1), all]]).toContainEqual(reportsOf(lines.join('\n')).map(brief));
  });
  fc.assert(property, { ...SEED, numRuns: 300 });
});

test('lists of the shipped phrases are not asked about for their shape', () => {
  const phrases = readFileSync('assets/puzzles/general.txt', 'utf8').match(/^.*[^:\n]$/gm);
  const lists = fc.sample(fc.shuffledSubarray(phrases, { minLength: 4, maxLength: 40 }), {
    ...SEED,
    numRuns: 300,
  });
  const asked = lists.filter((lines) =>
    reportsOf(lines.join('\n')).some(({ shape }) => shape !== 'lines'),
  );
  expect(asked).toEqual([]);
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
    const [report] = reportsOf(lines.join('\n'), { shape: 'rows' });
    const reported = linesOf([...report.puzzles, ...report.skipped, ...report.passedOver]);
    expect(new Set(reported).size).toBe(reported.length);
    const withText = lines.flatMap((text, index) => (/[\p{L}\d_`]/u.test(text) ? index + 1 : []));
    expect(reported).toEqual(expect.arrayContaining(withText));
  });
  fc.assert(property, { ...SEED, numRuns: 200 });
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
      let reports;
      try {
        reports = reportsOf(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      for (const report of reports.filter(({ puzzles }) => puzzles.length > 0)) {
        expect(brief(readList(writeList(report)))).toEqual(brief(report));
        const puzzles = toPuz(report.puzzles, 'PHRASE').kept.map(({ puzzle }) => puzzle);
        const bytes = filesFor(puzzles, 'A').files['A.PZ'];
        expect(bytes ? readPuzzleFile(bytes).puzzles : []).toEqual(puzzles);
      }
    },
  );
  fc.assert(property, { ...SEED, numRuns: 300 });
});

test("DELIMIT's file starts no formula, and imports back to the same puzzles", async () => {
  const lists = fc.uniqueArray(anyPuzzle, { minLength: 1, selector: textOf });
  const property = fc.asyncProperty(lists, async (puzzles) => {
    const bytes = delimit(puzzles);
    const fields = Papa.parse<string[]>(Buffer.from(bytes).toString(), {
      delimiter: ',',
    }).data.flat();
    expect(fields.filter((field) => /^\s*[-+=@]/.test(field))).toEqual([]);
    const { kept } = toPuz(unasked(await importBytes(bytes)).puzzles, undefined);
    expect(kept.map(({ text, puzzle }) => [puzzle.category, text])).toEqual(
      puzzles.map((puzzle) => [puzzle.category.replace(/ +/g, ' '), textOf(puzzle)]),
    );
  });
  await fc.assert(property, { ...SEED, numRuns: 100 });
});

test('a shipped file comes back square for square, even without the blank records', async () => {
  const { puzzles } = readPuzzleFile(shippedDisk()['RETRO.PUZ']);
  const text = Buffer.from(delimit(puzzles)).toString();
  for (const list of [text, text.replace(/" +"," +"\r\n/g, '')]) {
    expect(toPuz(imported(list).puzzles, 'PHRASE').kept.map(({ puzzle }) => puzzle)).toEqual(
      puzzles,
    );
  }
});
