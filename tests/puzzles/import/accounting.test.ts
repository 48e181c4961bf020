/** Every cell that holds text is used, or reported as unused or skipped, and every change is reported. */
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { listAsCsv } from '../../../src/puzzles/csv.ts';
import { SHAPES, type Shape } from '../../../src/puzzles/import/report.ts';
import { faultIn, readList, spelt, writeList } from '../../../src/puzzles/list.ts';
import { SEED } from '../examples.ts';
import { imported, reportsOf } from './lists.ts';

/** Each cell gets a tag such as q12q in place of its @, by which it is followed into the report. */
const cell = fc.constantFrom(
  '@',
  '@',
  'Old @',
  'THE @',
  'año @',
  '@ œuf',
  '@ – it’s',
  '@ ½',
  '@ дуб',
  '1. @',
  '2. @',
  '• @',
  "'=@",
  '@…',
  '*@*',
  '@ (adj.)',
  'Is it a @?',
  '@ is a good deal longer than a category may be',
  `@${' far too long'.repeat(9)}`,
  '',
);
const grid = fc.array(fc.array(cell, { minLength: 4, maxLength: 4 }), {
  minLength: 2,
  maxLength: 7,
});

const WRITERS: Record<Shape, (rows: string[][], separator: string, width: number) => string[]> = {
  rows: (rows, separator, width) =>
    [['Word', 'Topic', 'Clue', 'Notes'], ...rows]
      .slice(rows.length % 2)
      .map((row) => row.slice(0, width + 1).join(separator)),
  lines: (rows) => rows.map(([one, other], index) => (index % 3 === 0 ? `${one};${other}` : one)),
  words: (rows, separator) => rows.map((row) => row.join(separator)),
  columns: (rows, separator) =>
    [['Pets', 'Toys', 'Hats', 'Jobs'], ...rows].map((row) => row.join(separator)),
  headings: (rows, _, width) =>
    rows.flatMap(([heading, ...items]) => [
      `## ${heading}`,
      ...items.map((item) => (width === 2 ? item : `${item} - a word for @`)),
    ]),
  labelled: (rows) => rows.map(([label, text]) => `${label}: ${text}`),
  records: (rows, separator, width) =>
    rows.flatMap((row) => [
      ...row
        .slice(0, width)
        .map((text, index) =>
          separator === ';' ? `${['Word', 'Clue', 'Note'][index]}: ${text}` : text,
        ),
      ...(separator === ',' ? [''] : []),
    ]),
};

const essence = (text: string) =>
  text.toUpperCase().replace(/\s/g, '').replaceAll('–', '-').replaceAll('’', "'");
const tagsIn = (text: string) => text.toUpperCase().match(/Q\d+Q/g) ?? [];

test.each(SHAPES)(
  'every cell of a list of %s is accounted for, whatever it is read as',
  (written) => {
    const ways = fc.record({
      rows: grid,
      separator: fc.constantFrom(',', ', ', ';', '\t', ' - '),
      width: fc.constantFrom(2, 3),
      title: fc.constantFrom([], ['Week 3 @', '']),
      total: fc.constantFrom([], ['Total: 9']),
      choice: fc.nat(),
      shape: fc.constantFrom(undefined, undefined, written, written, ...SHAPES),
    });
    const property = fc.property(
      ways,
      ({ rows, separator, width, title, total, choice, shape }) => {
        let count = 0;
        const lines = [...title, ...WRITERS[written](rows, separator, width), ...total].map(
          (line) => line.replaceAll('@', () => `q${count++}q`),
        );
        fc.pre(count > 0);
        const reports = reportsOf(lines.join('\n'), { shape });
        const report = reports[choice % reports.length];
        const fields = report.puzzles
          .flatMap(({ text, category, clue }) => [text, category, clue])
          .filter((field) => field !== undefined);

        const accounts = [
          ...fields,
          ...report.changed.map(({ from }) => from),
          ...[...report.skipped, ...report.passedOver].flatMap(({ line, text }) => [
            text,
            lines[line - 1],
          ]),
        ];
        const seen = new Set(accounts.flatMap(tagsIn));
        const isLost = (text: string) => tagsIn(text).some((tag) => !seen.has(tag));
        const unusedCells = report.unused.reduce((sum, { cells }) => sum + cells, 0);
        expect(lines.filter(isLost).length).toBeLessThanOrEqual(unusedCells);

        const source = essence(lines.join('\n'));
        const reported = new Set(report.changed.map(({ to }) => to));
        for (const field of fields.filter((each) => !reported.has(each)))
          expect(source).toContain(essence(field));
        // A part of a line is not enough: nothing may go unreported from either end of a cell.
        for (const { line, text } of report.puzzles.filter(({ text }) => !reported.has(text))) {
          const [before, after] = essence(lines[line - 1].replaceAll('\t', ',')).split(
            essence(text.replaceAll('\t', ',')),
          );
          if (report.shape === 'lines' && after !== undefined)
            expect(before + after).toMatch(/^[,;]*$/);
        }
        for (const { from, to } of report.changed) {
          expect(source).toContain(essence(from));
          expect(essence(from)).not.toBe(essence(to));
        }

        expect([...report.warnings, ...report.notes].flatMap(tagsIn)).toEqual([]);
        if (report.puzzles.length > 0)
          expect(report.puzzles).toMatchObject(readList(writeList(report)).puzzles);
      },
    );
    fc.assert(property, { ...SEED, numRuns: 100 });
  },
);

test('a list comes back whole from its CSV, which starts no formula, and from its .LST', () => {
  const text = fc
    .array(
      fc.constantFrom(...`= + - @ ' " , ; | 1. 2. • Año Total Puzzle Clue`.split(' '), ' ', ' '),
      { maxLength: 4 },
    )
    .map((parts) => parts.join(''));
  const puzzle = fc
    .record({ text, category: text, clue: text })
    .map(spelt)
    .filter((each) => !faultIn(each));
  const property = fc.property(fc.array(puzzle, { minLength: 1 }), (puzzles) => {
    const list = { title: 'Mine', puzzles };
    const csv = listAsCsv(list);
    expect(csv).toMatch(/^\ufeff"Puzzle",/);
    expect(
      Papa.parse<string[]>(csv, { delimiter: ',' })
        .data.flat()
        .filter((field) => /^[-+=@]/.test(field)),
    ).toEqual([]);
    for (const file of [csv, Buffer.from(writeList(list)).toString()])
      expect(imported(file).puzzles).toEqual(
        puzzles.map((each) => ({ ...each, line: expect.any(Number) })),
      );
  });
  fc.assert(property, { ...SEED, numRuns: 300 });
});
