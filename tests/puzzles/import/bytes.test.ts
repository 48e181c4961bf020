import fc from 'fast-check';
import { encode } from 'fast-png';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { shippedDisk } from '../../../src/puzzles/shipped.ts';
import { SEED } from '../examples.ts';
import { brief, linesOf, ods, reportsOfFile, unasked, workbook } from './lists.ts';

const read = async (bytes, settings?) => unasked(await importBytes(bytes, settings));

describe('encodings', () => {
  const text = 'Topic;Answer\r\nFood;The baker’s crêpes\r\nPlace;A café on the corner\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['utf-8', Buffer.from(text)],
    ['utf-8', Buffer.from(`\ufeff${text}`)],
    ['utf-16le', utf16],
    ['utf-16be', Buffer.from(utf16).swap16()],
  ])('%s needs no question', async (encoding, bytes) => {
    const report = await read(bytes);
    expect(brief(report)).toEqual(["FOOD / THE BAKER'S CRÊPES", 'PLACE / A CAFÉ ON THE CORNER']);
    expect(report.taken.encoding).toBe(encoding);
  });

  test.each([
    ['windows-1252', 'ni\xf1o\nlim\xf3n\nmar', ['NIÑO', 'LIMÓN', 'MAR']],
    ['macintosh', 'ni\x96o\rlim\x97n\rmar', ['NIÑO', 'LIMÓN', 'MAR']],
    ['windows-1250', '\xb3\xf3d\x9f\nr\xeaka\nkot', ['ŁÓDŹ', 'RĘKA', 'KOT']],
    ['windows-1251', 'Word,Clue\ncat,\xea\xee\xf8\xea\xe0', ['CAT / кошка']],
  ])('a short list in %s is right, or on offer', async (_, bytes, puzzles) => {
    expect((await reportsOfFile(Buffer.from(bytes, 'latin1'))).map(brief)).toContainEqual(puzzles);
  });

  test.each(['BMW', 'Goat', 'MZ', 'OTTO'])(
    '%s, which begins other files too, is a word',
    async (word) => {
      expect(brief(await read(Buffer.from(word)))).toEqual([word.toUpperCase()]);
    },
  );

  test('a few words of Spanish in UTF-8 are never garbled', async () => {
    const words = 'año niño ¿qué? ¡olé! árbol canción pingüino mañana sol casa perro gato'.split(
      ' ',
    );
    const property = fc.asyncProperty(
      fc.shuffledSubarray(words, { minLength: 1 }),
      async (some) => {
        const { puzzles } = await read(Buffer.from(some.join('\n')), {
          shape: 'lines',
          header: false,
        });
        expect(puzzles.map(({ text }) => text)).toEqual(some.map((word) => word.toUpperCase()));
      },
    );
    await fc.assert(property, { ...SEED, numRuns: 200 });
  });

  test('one can be named', async () => {
    const bytes = Buffer.from('caf\x8e', 'latin1');
    expect(brief(await read(bytes, { encoding: 'macintosh' }))).toEqual(['CAFÉ']);
    await expect(importBytes(bytes, { encoding: 'morse' })).rejects.toThrow('encoding "morse"');
  });
});

const odsRow = (...cells: string[]) =>
  `<table:table-row>${cells.map((text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`).join('')}</table:table-row>`;

describe('a workbook', () => {
  const bytes = workbook({
    Notes: [['Read this first'], ['and this'], ['and this too'], ['and then this']],
    Blank: [],
    Quiz: [
      [null, 'Week 1'],
      [],
      ['No.', 'Topic', 'Answer'],
      [1, 'Tree', 'Oak & <ash>', 'hard'],
      [2, 'Year', 1066],
    ],
  });

  test('gives the sheet with a header, by its row numbers, and says what it left', async () => {
    const report = await read(bytes);
    expect(brief(report)).toEqual(['TREE / OAK & <ASH>']);
    expect([report.passedOver, report.puzzles, report.skipped].map(linesOf)).toEqual([
      [1, 3],
      [4],
      [5],
    ]);
    expect(report).toMatchObject({
      sheets: ['Notes', 'Quiz'],
      taken: { form: 'xlsx', sheet: 'Quiz' },
      notes: ['The sheet "Notes" was not read.'],
    });
  });

  const word = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const trees = `<row>${word('Oak')}</row><row>${word('Elm')}</row>`;

  test.each([
    ['cells with no address', ''],
    ['an ISO time', '<row><c t="d"><v>10:30:00</v></c></row>'],
    ['a styled cell in the last row', '<row r="1048576"><c r="Z1048576" s="1"></c></row>'],
    ['an empty row far below', '<row r="99999999"></row>'],
    ['a number in a far corner', "<row r='100000'><c r='XFD100000'><v>1</v></c></row>"],
  ])('is read with %s', async (_, more) => {
    expect(brief(await read(workbook({ Quiz: trees + more })))).toEqual(['OAK', 'ELM']);
  });

  test.each([
    ['a chart', 'xl/_rels/workbook.xml.rels', '/worksheet"', '/chartsheet"'],
    ['a hidden sheet', 'xl/workbook.xml', '<sheet ', '<sheet state="hidden" '],
  ])('passes over %s', async (_, part, from, to) => {
    const parts = unzipSync(workbook({ First: [['Word'], ['Ash'], ['Yew']], Second: trees }));
    parts[part] = strToU8(Buffer.from(parts[part]).toString().replace(from, to));
    expect((await read(zipSync(parts))).taken.sheet).toBe('Second');
  });

  test('gives its cells as they are displayed, and reports its hidden rows', async () => {
    const values = [0.75, 0.5, 12, 25404, 25404];
    const rows = values.map(
      (value, row) => `<row>${word(`Oak ${row}`)}<c s="${row + 1}"><v>${value}</v></c></row>`,
    );
    const formula = '<c t="str"><f>A9</f><v>Wych</v></c>';
    const more = `<row r="7" hidden="1">${word('Ash')}</row><row r="8">${word('&lt;b>Elm&lt;/b>')}${formula}</row>`;
    const report = await read(
      workbook({ Quiz: `<row>${word('Word')}${word('Clue')}</row>${rows.join('')}${more}` }),
    );
    expect(report.puzzles.map(({ clue }) => clue)).toEqual([
      '18:00',
      '50%',
      '£12.00',
      '20 July',
      '1969-07-20',
      'Wych',
    ]);
    expect(report.puzzles.at(-1).text).toBe('ELM');
    expect(report.skipped).toEqual([{ line: 7, text: 'Ash', reason: 'It is hidden.' }]);
  });

  test('may be an .ods, with hidden rows and repeated blanks', async () => {
    const blank =
      '<table:table-row table:number-rows-repeated="3"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>';
    const rows = [
      odsRow('Word', 'Clue'),
      blank,
      odsRow('wren', 'Small'),
      odsRow('dodo', 'Gone').replace('>', ' table:visibility="collapse">'),
    ];
    const report = await read(ods(rows.join('')));
    expect([brief(report), linesOf(report.puzzles), report.taken.form]).toEqual([
      ['WREN / Small'],
      [5],
      'ods',
    ]);
    expect(report.skipped).toEqual([{ line: 6, text: 'dodo, Gone', reason: 'It is hidden.' }]);
  });

  test('asks which sheet, and then about its columns', async () => {
    const two = workbook({
      Trees: [['oak'], ['elm']],
      Pairs: [
        ['cat', 'gato'],
        ['dog', 'perro'],
      ],
    });
    expect(await importBytes(two)).toMatchObject({
      choices: [
        { settings: { sheet: 'Trees' }, puzzles: [{ text: 'OAK' }, { text: 'ELM' }] },
        { settings: { sheet: 'Pairs' } },
      ],
    });
    expect((await reportsOfFile(two)).map(brief)).toContainEqual(['GATO / cat', 'PERRO / dog']);
  });

  test('gives a chosen sheet', async () => {
    for (const sheet of ['notes', 1])
      expect((await read(bytes, { sheet, header: false })).puzzles).toHaveLength(4);
    await expect(importBytes(bytes, { sheet: 'Week 2' })).rejects.toThrow(
      'choose from Notes, Blank, Quiz',
    );
  });
});

describe('what is no list is refused', () => {
  const MB = 1024 * 1024;

  test.each<[string, () => Uint8Array]>([
    ['The file is empty', () => new Uint8Array()],
    ['The list is empty', () => Buffer.from(' \r\n\r\n')],
    ['a picture', () => encode({ width: 1, height: 1, data: new Uint8Array(4) })],
    ['a picture', () => Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['an old Word or Excel file', () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
    ['a PDF. Open it, copy the list, and paste it', () => Buffer.from('%PDF-1.4\n')],
    ['already a puzzle file', () => shippedDisk()['KIDS.PZ']],
    ['not text', () => Uint8Array.from({ length: 2000 }, (_, index) => index * 37)],
    [
      'a Word document. Open it, copy the list, and paste it',
      () => zipSync({ 'word/document.xml': strToU8('<p>Oak</p>') }),
    ],
    ['a zip', () => zipSync({ 'list.txt': strToU8('oak') })],
    ['a web page', () => Buffer.from('<!DOCTYPE html><p>Oak')],
    ['A line is too long', () => Buffer.alloc(19 * MB, 'oak ')],
    ['cut short or damaged', () => workbook({ Quiz: [['Oak']] }).slice(0, -30)],
    ['The workbook is empty', () => workbook({ Quiz: [] })],
    ['limit is 20 MB', () => Buffer.alloc(20 * MB + 1, 'oak ')],
    ['limit is 500,000 rows', () => Buffer.from('a\n'.repeat(500_001))],
    [
      'limit is 500,000 rows',
      () => Buffer.from('a\r'.repeat(250_000) + 'a\n'.repeat(250_000) + 'a'),
    ],
    ['limit is 500,000 rows', () => Buffer.from('a,'.repeat(500_001))],
    ['limit is 500,000 rows', () => Buffer.from(JSON.stringify(Array(500_001).fill('a')))],

    ['unpacks to more than the limit of 20 MB', () => workbook({ Quiz: ' '.repeat(21 * MB) })],
    [
      'unpacks to more than the limit',
      () => ods(odsRow('oak').replace('>', ' table:number-rows-repeated="999999999">')),
    ],
    ['cut short or damaged', () => workbook({ Quiz: '<row><c t="s"><v>7</v></c></row>' })],
  ])('with "%s"', async (message, bytes) => {
    const refusal = importBytes(bytes());
    await expect(refusal).rejects.toThrow(message);
    await expect(refusal).rejects.toBeInstanceOf(InputError);
  });

  test('but 500,000 rows are read', async () => {
    const report = await read(Buffer.from('a\r\n'.repeat(500_000)), { encoding: 'utf-8' });
    expect(report.skipped.length).toBe(499_999);
  });
});
