import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { shippedDisk } from '../../../src/puzzles/shipped.ts';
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

  test('gives a chosen sheet', async () => {
    for (const sheet of ['notes', 1])
      expect((await importBytes(bytes, { sheet })).puzzles).toHaveLength(4);
    await expect(importBytes(bytes, { sheet: 'Week 2' })).rejects.toThrow(
      'choose from Notes, Blank, Quiz',
    );
  });
});

describe('what is no list is refused', () => {
  const cellAt = (address: string) =>
    `<row r="${address.replace(/\D/g, '')}"><c r="${address}"><v>1</v></c></row>`;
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
    ['limit is 500,000 rows', () => workbook({ Quiz: cellAt('A500001') })],
    ['unpacks to more than the limit of 20 MB', () => workbook({ Quiz: ' '.repeat(21 * MB) })],
    ['very far from the rest', () => workbook({ Quiz: cellAt('XFD400000') })],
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
