import { describe, expect, test } from 'vitest';
import { importText } from '../../../src/puzzles/import/text.ts';
import { found, linesOf } from './lists.ts';

const OAK_AND_WREN = ['TREE: ENGLISH OAK', 'BIRD: JENNY WREN'];
const phrases = (...texts: string[]) => texts.map((text) => `PHRASE: ${text}`);

describe('separated text', () => {
  test.each([
    [
      'a header and other columns',
      'Date,Answer,Topic\n1/2/03,English oak,Tree\n,,\n\n1/3/03,Jenny wren,Bird',
    ],
    [
      'plural names, the earlier listed winning',
      'Clues;Words;THEMES;Solutions:\nx;y;Tree;English oak\nx;z;Bird;Jenny wren',
    ],
    ['phrase beside a category', 'Phrase|Hint\nEnglish oak|Tree\nJenny wren|Bird'],
    ['only the category named', 'Category,Text\nTree,English oak\nBird,Jenny wren'],
    [
      'titles with commas',
      '\ufeffNature, week 1\nPuzzles\n\nNo.;Topic ;Answer\n1;Tree;English oak\n2;Bird;Jenny wren\n;;',
    ],
    ['a header again', 'Category,Puzzle\nTree,English oak\nCategory,Puzzle\nBird,Jenny wren'],
    [
      'semicolons in another column',
      'Category,Puzzle,Tags\nTree,English oak,a;b\nBird,Jenny wren,c;d',
    ],
    [
      'no header, with numbers and dates',
      '1\t4 May 2020\tR1\tEnglish oak\tTree\n2\t5 May 2020\tR2\tJenny wren\tBird',
    ],
    ['no header, and trailing separators', 'Tree;English oak;\r\nBird;Jenny wren;\r\n'],
    ['a title and no header', 'Puzzles\nTree,English oak\nBird,Jenny wren'],
    ['spaces before quotes', 'Category, Puzzle\nTree, "English oak"\n"Bird", "Jenny wren" '],
    ['a cell of two lines', 'Tree\t"English\r\noak"\r\nBird\tJenny wren'],
    ["Excel's hint", 'sep=;\nEnglish oak;Tree\nJenny wren;Bird'],
    ['a code fence', '```csv\nTree,English oak\nBird,Jenny wren\n```'],
    [
      'a Markdown table',
      '| Topic | Word |\n|---|---|\n| Tree | English oak |\n| Bird | Jenny wren |',
    ],
    ['a closing Control-Z', 'Tree,English oak\r\nBird,Jenny wren\r\n\x1a'],
  ])('with %s', (_, text) => {
    expect(found(importText(text))).toEqual(OAK_AND_WREN);
  });

  test('takes the column with fewer different values for the category, though it is longer', () => {
    const report = importText('Oak\tWoodland\nElm\twoodland\nReed\tRiverbank');
    expect(found(report)).toEqual(['WOODLAND: OAK', 'WOODLAND: ELM', 'RIVERBANK: REED']);
  });

  test.each(['Words,Oak\nWords,Elm\nWords,Ash', 'Trees,Oak\nWords,Elm\nTrees,Ash'])(
    'does not take a category called Words for a header',
    (text) => {
      expect(importText(text).puzzles.map(({ text }) => text)).toEqual(['OAK', 'ELM', 'ASH']);
    },
  );

  test.each([
    'Category,Puzzle\nPlace,Oslo, Norway\nTree,Elm',
    'Category,Puzzle,\nPlace,Oslo, Norway,\nTree,Elm,',
    'Category, Puzzle\nPlace, Oslo, Norway\nTree, Elm',
    'Puzzle,Category\nOslo, Norway,Place\nElm,Tree',
    'Place,Oslo, Norway\nTree,Elm',
  ])('keeps unquoted commas in %j', (text) => {
    expect(found(importText(text))).toEqual(['PLACE: OSLO, NORWAY', 'TREE: ELM']);
  });

  test.each([
    ['Tree,"Oak\nTree,Elm\nTree,Ash', ['ELM', 'ASH']],
    ['Tree,"Oak\nTree,"Elm, wych"\nTree,Ash', ['ELM, WYCH', 'ASH']],
    ['Tree,"Oak\nTree,Elm\nTree,Ash 12"', ['ELM', 'ASH 12"']],
  ])('loses only its own line to the unmatched quote in %j', (rows, texts) => {
    const report = importText(`Category,Puzzle\n${rows}`);
    expect(report.puzzles.map(({ text }) => text)).toEqual(texts);
    expect(report.skipped).toEqual([
      { line: 2, text: 'Tree,"Oak', reason: 'It has a quotation mark that is never closed.' },
    ]);
  });

  test('skips one enormous row, whether of commas or in quotes', () => {
    const rows = [`Tree,oak${', oak'.repeat(500_000)}`, `Tree, "${'oak '.repeat(3_000_000)}"`];
    const { skipped } = importText(['Category,Puzzle', ...rows].join('\n'));
    expect(skipped.map(({ text }) => text.length)).toEqual([201, 201]);
  });

  test('numbers lines rightly past a long cell, wherever in a long list it falls', () => {
    for (const before of [497, 498, 499, 500]) {
      const rows = Array.from({ length: before }, (_, index) => `Room,Room ${index}\n`).join('');
      const { puzzles } = importText(`Category,Puzzle\n${rows}Tree,"English\noak"\nTree,Elm`);
      expect(puzzles.slice(before)).toMatchObject([
        { line: before + 2, text: 'ENGLISH OAK' },
        { line: before + 4, text: 'ELM' },
      ]);
    }
  });
});

describe('a list without columns', () => {
  test.each([
    ['oak\n\nElm \nash, ash, ash\nyew', ['OAK', 'ELM', 'ASH, ASH, ASH', 'YEW']],
    [
      '1. word\r\n2) answer\r(3) oak\n• elm\n- ash\n4.\tyew',
      ['WORD', 'ANSWER', 'OAK', 'ELM', 'ASH', 'YEW'],
    ],
    ['answer, topic, oak, elm\n', ['ANSWER', 'TOPIC', 'OAK', 'ELM']],
    ['oak,elm', ['OAK', 'ELM']],
    ['Words\noak\nanswer', ['OAK', 'ANSWER']],
    ['Puzzle\nOslo, Norway\nLima, Peru', ['OSLO, NORWAY', 'LIMA, PERU']],
    ['"Oak, ash"\n"Elm" in a pot\nyew', ['OAK, ASH', '"ELM" IN A POT', 'YEW']],
    ['[Trees]\noak', ['[TREES]', 'OAK']],
  ])('%j', (text, texts) => {
    expect(found(importText(text))).toEqual(phrases(...texts));
  });

  test('is not made of a lone header', () => {
    expect(importText('Puzzle,Category,Date\n')).toMatchObject({
      puzzles: [],
      passedOver: [{ kind: 'header' }],
    });
  });
});

describe('JSON', () => {
  const records = [
    { id: 1, category: 'Tree', answer: 'English oak', tags: ['tall'] },
    { id: 2, Category: 'Bird', Answer: 'Jenny wren' },
  ];

  test.each(
    [
      records,
      { version: 3, puzzles: records, authors: ['Jo'] },
      { data: { items: records } },
      { Tree: ['English oak'], Bird: ['Jenny wren'] },
      { Tree: [{ word: 'English oak', hint: 'Acorns' }], Bird: [{ word: 'Jenny wren' }] },
      { Tree: { words: ['English oak'] }, Bird: { words: ['Jenny wren'] } },
      [
        { category: 'Tree', words: ['English oak'], tags: ['tall'] },
        { name: 'Bird', items: ['Jenny wren'] },
      ],
      [
        { kind: 'Tree', text: 'English oak' },
        { kind: 'Bird', text: 'Jenny wren' },
      ],
      [
        ['Topic', 'Answer'],
        ['Tree', 'English oak'],
        ['Bird', 'Jenny wren'],
      ],
    ].map((value) => JSON.stringify(value)),
  )('%s', (text) => {
    expect(found(importText(text))).toEqual(OAK_AND_WREN);
  });

  test('one object a line, or under a comment and in a fence', () => {
    expect(found(importText(records.map((record) => JSON.stringify(record)).join('\n')))).toEqual(
      OAK_AND_WREN,
    );
    expect(found(importText(`\`\`\`json\n// Mine\n${JSON.stringify(records)}\n\`\`\``))).toEqual(
      OAK_AND_WREN,
    );
  });

  test.each(['["answer", "oak"]', '{"words": ["answer", "oak"]}'])('%s has no category', (text) => {
    expect(found(importText(text))).toEqual(phrases('ANSWER', 'OAK'));
  });

  test('reports entries by number, and keys that it left', () => {
    const report = importText('{"puzzles": [{"word": "oak"}, {"id": 2}, "Oak", 7], "tags": ["x"]}');
    expect(linesOf(report.skipped)).toEqual([2, 3, 4]);
    expect(report.skipped[1].reason).toBe('It repeats entry 1.');
    expect(report.notes).toEqual(['What is under the key "tags" was not read.']);
  });

  test('is refused when broken', () => {
    expect(() => importText('{"words": ["oak", ')).toThrow('The JSON is cut short');
    expect(() => importText('['.repeat(5000) + ']'.repeat(5000))).toThrow('nested too deeply');
  });
});

describe('the report', () => {
  const list = [
    'Our quiz',
    'Answer,Topic,Set by',
    'Oak,Around the house,Jo',
    'OAK,Tree,Jo',
    '1066,Date,Jo',
    'Дуб,Tree,Jo',
    'Fill _ in,Tree,Jo',
    'Straightforward,Tree,Jo',
    'Thirteen long words won’t squeeze themselves between these borders,Tree,Jo',
    ',Tree,Jo',
    'Elm,,Sam',
  ].join('\n');

  test('accounts for every line, and can be posted to a worker', () => {
    expect(structuredClone(importText(list))).toEqual({
      shape: 'rows',
      close: [],
      title: 'Our quiz',
      warnings: [expect.stringContaining('Most of the list gave no puzzle')],
      unused: [{ column: 3, cells: 9, example: 'Jo' }],
      changed: [{ line: 3, from: 'Around the house', to: 'AT HOME' }],
      puzzles: [
        { line: 3, text: 'OAK', category: 'AT HOME', squares: `${' '.repeat(18)}OAK`.padEnd(52) },
        { line: 11, text: 'ELM', category: 'PHRASE', squares: `${' '.repeat(18)}ELM`.padEnd(52) },
      ],
      skipped: [
        { line: 4, text: 'OAK', reason: 'It repeats line 3.' },
        { line: 5, text: '1066', reason: 'It has no letter.' },
        { line: 6, text: 'Дуб', reason: 'The board cannot show the character "Д".' },
        { line: 7, text: 'Fill _ in', reason: 'The board cannot show the character "_".' },
        { line: 8, text: 'Straightforward', reason: expect.stringContaining('a word is longer') },
        { line: 9, text: expect.any(String), reason: 'It does not fit on 4 rows of 13 squares.' },
        { line: 10, text: 'Tree,Jo', reason: 'It has no puzzle in it.' },
      ],
      passedOver: [
        { line: 1, text: 'Our quiz', kind: 'title' },
        { line: 2, text: 'Answer,Topic,Set by', kind: 'header' },
      ],
      columns: [
        { number: 1, name: 'Answer', example: 'Oak' },
        { number: 2, name: 'Topic', example: 'Around the house' },
        { number: 3, name: 'Set by', example: 'Jo' },
      ],
      sheets: [],
      categories: [
        { original: 'AROUND THE HOUSE', category: 'AT HOME', count: 1, shortened: true },
        { original: 'PHRASE', category: 'PHRASE', count: 1, shortened: false },
      ],
      taken: { form: 'text', separator: ',', puzzleColumn: 1, categoryColumn: 2, clueColumn: 0 },
      notes: [],
    });
  });

  test.each([
    [{ categoryColumn: 'set BY' }, ['JO: OAK', 'SAM: ELM']],
    [{ categoryColumn: 0 }, phrases('OAK', 'ELM')],
    [{ puzzleColumn: '3' }, ['AT HOME: JO', 'PHRASE: SAM']],
    [
      { rewordings: { 'Around the house': 'Indoors', PHRASE: 'Trees and shrubs' } },
      ['INDOORS: OAK', 'TREES: ELM'],
    ],
  ])('follows the choice %j', (choices, puzzles) => {
    expect(found(importText(list, choices))).toEqual(puzzles);
  });

  test('follows a chosen separator, and finds a header by a chosen name', () => {
    expect(found(importText('Oslo, Norway\nLima, Peru', { separator: '' }))).toEqual(
      phrases('OSLO, NORWAY', 'LIMA, PERU'),
    );
    const choices = { separator: ':', puzzleColumn: 'Mot' };
    expect(found(importText('Genre:Mot\nTree:Elm', choices))).toEqual(['TREE: ELM']);
  });

  test.each([
    [{ puzzleColumn: 'Riddle' }, 'There is no column "Riddle"; the list has 3 columns: "Answer",'],
    [{ puzzleColumn: 4 }, 'There is no column 4'],
    [{ puzzleColumn: 2, categoryColumn: 'topic' }, 'cannot be the same column'],
    [{ separator: '::' }, 'one character'],
  ])('refuses the choice %j', (choices, message) => {
    expect(() => importText(list, choices)).toThrow(message);
  });

  test('shows progress that rises to 1', () => {
    const shares: number[] = [];
    importText('oak\n'.repeat(10_000), {}, (share) => shares.push(share));
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  test('keeps markup, paths and formulas as text', () => {
    const texts = ['<B>OAK</B>', '../../ELM', '=SUM(A1:A2)', '${ASH}', '@YEW'];
    expect(found(importText(texts.join('\n')))).toEqual(phrases(...texts));
    expect(found(importText('{"__proto__": ["oak"], "constructor": ["elm"]}'))).toEqual([
      '__PROTO__: OAK',
      'CONSTRUCTOR: ELM',
    ]);
  });
});
