import fc from 'fast-check';
import { encode } from 'fast-png';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { shippedDisk } from '../../../src/puzzles/shipped.ts';
import { SEED } from '../examples.ts';
import { found, linesOf, workbook } from './lists.ts';

describe('encodings', () => {
  const text = 'Topic;Answer\r\nFood;The baker’s crêpes\r\nPlace;A café on the corner\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['utf-8', Buffer.from(text)],
    ['utf-8', Buffer.from(`\ufeff${text}`)],
    ['utf-16le', utf16],
    ['utf-16be', Buffer.from(utf16).swap16()],
    ['windows-1252', Buffer.from(text.replace('’', '\x92'), 'latin1')],
    ['windows-1252', Buffer.from(text.replace('’', "'"), 'latin1')],
  ])('%s is detected', async (encoding, bytes) => {
    const report = await importBytes(bytes);
    expect(found(report)).toEqual(["FOOD: THE BAKER'S CREPES", 'PLACE: A CAFE ON THE CORNER']);
    expect(report.taken.encoding).toBe(encoding);
  });

  test('a few words of Spanish in UTF-8 are never garbled', async () => {
    const words = 'año niño ¿qué? ¡olé! árbol canción pingüino mañana sol casa perro gato'.split(
      ' ',
    );
    const property = fc.asyncProperty(
      fc.shuffledSubarray(words, { minLength: 1 }),
      async (some) => {
        const { puzzles } = await importBytes(Buffer.from(some.join('\n')), {
          as: 'list',
          shape: 'lines',
        });
        expect(puzzles.map(({ text }) => text)).toEqual(some.map((word) => word.toUpperCase()));
      },
    );
    await fc.assert(property, { ...SEED, numRuns: 200 });
  });

  test('one can be named', async () => {
    const bytes = Buffer.from('caf\x8e', 'latin1');
    expect(found(await importBytes(bytes, { encoding: 'macintosh' }))).toEqual(['PHRASE: CAFE']);
    await expect(importBytes(bytes, { encoding: 'morse' })).rejects.toThrow('encoding "morse"');
  });
});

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
    const report = await importBytes(bytes);
    expect(found(report)).toEqual(['TREE: OAK & <ASH>']);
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
    expect(found(await importBytes(workbook({ Quiz: trees + more })))).toEqual([
      'PHRASE: OAK',
      'PHRASE: ELM',
    ]);
  });

  test.each([
    ['a chart', 'xl/_rels/workbook.xml.rels', '/worksheet"', '/chartsheet"'],
    ['a hidden sheet', 'xl/workbook.xml', '<sheet ', '<sheet state="hidden" '],
  ])('passes over %s', async (_, part, from, to) => {
    const parts = unzipSync(workbook({ First: [['Word'], ['Ash'], ['Yew']], Second: trees }));
    parts[part] = strToU8(Buffer.from(parts[part]).toString().replace(from, to));
    expect((await importBytes(zipSync(parts))).taken.sheet).toBe('Second');
  });

  test('gives shared strings, dates and the results of formulas', async () => {
    const row =
      '<row><c t="s"><v>0</v></c><c t="str"><f>A9</f><v>Events</v></c><c s="1"><v>25404</v></c></row>';
    const parts = unzipSync(
      workbook({ Quiz: `<row>${['Word', 'Topic', 'Clue'].map(word).join('')}</row>${row}` }),
    );
    parts['xl/sharedStrings.xml'] = strToU8(
      '<sst><si><r><t>Moon </t></r><r><t>landing</t></r><rPh><t>x</t></rPh></si></sst>',
    );
    parts['xl/styles.xml'] = strToU8(
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    );
    expect((await importBytes(zipSync(parts), { as: 'list' })).puzzles).toEqual([
      { line: 2, text: 'MOON LANDING', category: 'EVENTS', clue: '1969-07-20' },
    ]);
  });

  test('gives a chosen sheet', async () => {
    for (const sheet of ['notes', 1])
      expect((await importBytes(bytes, { sheet })).puzzles).toHaveLength(4);
    await expect(importBytes(bytes, { sheet: 'Week 2' })).rejects.toThrow(
      'choose from Notes, Blank, Quiz',
    );
  });
});

describe('what is no list is refused', () => {
  const withOneBitChanged = () => {
    const bytes = Buffer.from(zipSync(unzipSync(workbook({ Quiz: [['Oak']] })), { level: 0 }));
    bytes[bytes.indexOf('Oak')] ^= 2;
    return bytes;
  };
  const MB = 1024 * 1024;

  test.each<[string, () => Uint8Array]>([
    ['The file is empty', () => new Uint8Array()],
    ['The list is empty', () => Buffer.from(' \r\n\r\n')],
    ['a picture', () => encode({ width: 1, height: 1, data: new Uint8Array(4) })],
    ['a picture', () => Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['an old .xls', () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
    ['a PDF', () => Buffer.from('%PDF-1.4\n')],
    ['already a puzzle file', () => shippedDisk()['KIDS.PZ']],
    ['not text', () => Uint8Array.from({ length: 2000 }, (_, index) => index * 37)],
    ['an archive or a document', () => zipSync({ 'word/document.xml': strToU8('<p>Oak</p>') })],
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
      'very far from the rest',
      () => workbook({ Quiz: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(1000) }),
    ],
    ['cut short or damaged', () => workbook({ Quiz: '<row><c><v>1</row>' })],
    ['cut short or damaged', () => workbook({ Quiz: '<row><c t="s"><v>7</v></c></row>' })],
    ['cut short or damaged', withOneBitChanged],
  ])('with "%s"', async (message, bytes) => {
    const refusal = importBytes(bytes());
    await expect(refusal).rejects.toThrow(message);
    await expect(refusal).rejects.toBeInstanceOf(InputError);
  });

  test('but 500,000 rows are read', async () => {
    const report = await importBytes(Buffer.from('a\r\n'.repeat(500_000)), { encoding: 'utf-8' });
    expect(report.skipped.length).toBe(499_999);
  });
});
