import { describe, expect, test } from 'vitest';
import { importText } from '../../../src/puzzles/import/text.ts';
import { brief, imported, linesOf, offered } from './lists.ts';

const OAK_AND_WREN = ['TREE / ENGLISH OAK', 'BIRD / JENNY WREN'];

describe('separated text', () => {
  test.each([
    [
      'a header and other columns',
      'Date,Answer,Topic\n1/2/03,English oak,Tree\n,,\n\n1/3/03,Jenny wren,Bird',
    ],
    ['plural names', 'THEMES;Solutions:\nTree;English oak\nBird;Jenny wren'],
    ['phrase beside a category', 'Phrase|Topic\nEnglish oak|Tree\nJenny wren|Bird'],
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
    ["Excel's hint", 'sep=;\nTree;English oak\nBird;Jenny wren'],
    ['a code fence', '```csv\nTree,English oak\nBird,Jenny wren\n```'],
    [
      'a Markdown table',
      '| Topic | Word |\n|---|---|\n| Tree | English oak |\n| Bird | Jenny wren |',
    ],
    ['a closing Control-Z', 'Tree,English oak\r\nBird,Jenny wren\r\n\x1a'],
  ])('with %s', (_, text) => {
    expect(offered(text)).toContainEqual(OAK_AND_WREN);
  });

  test.each(['Words,Oak\nWords,Elm\nWords,Ash', 'Trees,Oak\nWords,Elm\nTrees,Ash'])(
    'does not take a category called Words for a header',
    (text) => {
      expect(offered(text)).toContainEqual(text.toUpperCase().replaceAll(',', ' / ').split('\n'));
    },
  );

  test('skips a row whose unquoted commas could be in either cell', () => {
    const { puzzles, skipped } = imported('Hint, Answer\nTall, with acorns, Oak\nSmall, Wren');
    expect([puzzles.length, skipped]).toMatchObject([
      1,
      [{ line: 2, reason: expect.stringContaining('put quotes round') }],
    ]);
  });

  test.each([
    'Category,Puzzle\nPlace,Oslo, Norway\nTree,Elm',
    'Category,Puzzle,\nPlace,Oslo, Norway,\nTree,Elm,',
    'Category, Puzzle\nPlace, Oslo, Norway\nTree, Elm',
    'Puzzle,Category\nOslo, Norway,Place\nElm,Tree',
    'Place,Oslo, Norway\nTree,Elm',
  ])('keeps unquoted commas in %j', (text) => {
    expect(offered(text)).toContainEqual(['PLACE / OSLO, NORWAY', 'TREE / ELM']);
  });

  test.each([
    ['Tree,"Oak\nTree,Elm\nTree,Ash', ['ELM', 'ASH']],
    ['Tree,"Oak\nTree,"Elm, wych"\nTree,Ash', ['ELM, WYCH', 'ASH']],
    ['Tree,"Oak\nTree,Elm\nTree,Ash 12"', ['ELM', 'ASH 12"']],
  ])('loses only its own line to the unmatched quote in %j', (rows, texts) => {
    const report = imported(`Category,Puzzle\n${rows}`);
    expect(report.puzzles.map(({ text }) => text)).toEqual(texts);
    expect(report.skipped).toEqual([
      { line: 2, text: 'Tree,"Oak', reason: 'It has a quotation mark that is never closed.' },
    ]);
  });

  test('shows only the start of an enormous row', () => {
    const rows = [`Tree,oak${', oak'.repeat(100_000)}`, `Tree, "${'oak '.repeat(200_000)}"`];
    const { skipped } = imported(['Category,Puzzle', ...rows].join('\n'));
    expect(skipped.map(({ text }) => text.length)).toEqual([201, 201]);
  });

  test('numbers lines rightly past a long cell, wherever in a long list it falls', () => {
    for (const before of [497, 498, 499, 500]) {
      const rows = Array.from({ length: before }, (_, index) => `Room,Room ${index}\n`).join('');
      const { puzzles } = imported(`Category,Puzzle\n${rows}Tree,"English\noak"\nTree,Elm`);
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
    ['[Trees]\noak', ['OAK']],
  ])('%j', (text, texts) => {
    expect(offered(text)).toContainEqual(texts);
  });

  test('is not made of a lone header', () => {
    expect(imported('Puzzle,Category,Date\n')).toMatchObject({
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
      { Tree: [{ word: 'English oak', rank: 1 }], Bird: [{ word: 'Jenny wren' }] },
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
    expect(offered(text)).toContainEqual(OAK_AND_WREN);
  });

  test('one object a line, or under a comment and in a fence', () => {
    expect(offered(records.map((record) => JSON.stringify(record)).join('\n'))).toContainEqual(
      OAK_AND_WREN,
    );
    expect(offered(`\`\`\`json\n// Mine\n${JSON.stringify(records)}\n\`\`\``)).toContainEqual(
      OAK_AND_WREN,
    );
  });

  test.each(['["answer", "oak"]', '{"words": ["answer", "oak"]}'])('%s has no category', (text) => {
    expect(offered(text)).toContainEqual(['ANSWER', 'OAK']);
  });

  test('reports entries by number, and keys that it left', () => {
    const report = imported('{"puzzles": [{"word": "oak"}, {"id": 2}, "Oak", 7], "tags": ["x"]}');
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
    const faulty = (line: number, reason: string) => ({
      line,
      reason,
      puzzle: { text: expect.any(String) },
    });
    expect(structuredClone(imported(list))).toMatchObject({
      shape: 'rows',
      title: 'Our quiz',
      unused: [{ column: 3, cells: 9, example: 'Jo' }],
      changed: [],
      puzzles: [
        { line: 3, text: 'OAK', category: 'AROUND THE HOUSE' },
        { line: 8, text: 'STRAIGHTFORWARD', category: 'TREE' },
        { line: 11, text: 'ELM' },
      ],
      skipped: [
        { line: 4, text: 'OAK', reason: 'It repeats line 3.' },
        faulty(5, 'It has no letter.'),
        faulty(6, 'It has "Д", and the board has only Latin letters.'),
        faulty(7, 'It has "_", which the board cannot show.'),
        faulty(9, 'It does not fit on 4 rows of 13 squares.'),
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
      categories: [
        { original: 'AROUND THE HOUSE', count: 1 },
        { original: 'TREE', count: 1 },
      ],
      taken: { form: 'text', separator: ',', header: true, puzzleColumn: 1, categoryColumn: 2 },
      warnings: [expect.stringContaining('Most of the rows cannot be played')],
    });
  });

  test.each([
    [{ categoryColumn: 'set BY' }, ['JO / OAK', 'JO / STRAIGHTFORWARD', 'SAM / ELM']],
    [{ categoryColumn: 0 }, ['OAK', 'STRAIGHTFORWARD', 'ELM']],
    [{ puzzleColumn: '3', clueColumn: 0 }, ['AROUND THE HOUSE / JO', 'SAM']],
    [
      { rewordings: { 'Around the house': 'Indoors' } },
      ['INDOORS / OAK', 'TREE / STRAIGHTFORWARD', 'ELM'],
    ],
  ])('follows the setting %j', (settings, puzzles) => {
    expect(brief(imported(list, settings))).toEqual(puzzles);
  });

  test('keeps a clue of 300 characters whole, and a longer one for mending', () => {
    const [category, clue] = ['é'.repeat(60), '樹'.repeat(300)];
    const report = imported(`Word,Topic,Clue\noak,${category},${clue}\nelm,Tree,${clue}!`);
    expect(report.puzzles).toEqual([{ line: 2, text: 'OAK', category: 'É'.repeat(60), clue }]);
    expect(report.skipped).toMatchObject([
      { reason: 'It has a clue of more than 300 characters.', puzzle: { clue: `${clue}!` } },
    ]);
  });

  test('keeps a word that comes again with another meaning', () => {
    const report = imported('Word,Clue\nbat,It flies\nbat,For cricket\nBat,it flies');
    expect([brief(report), linesOf(report.skipped)]).toEqual([
      ['BAT / It flies', 'BAT / For cricket'],
      [4],
    ]);
  });

  test('says that the board has only Latin letters, and what to do', () => {
    expect(imported('кот\nдва пса').warnings).toEqual([expect.stringMatching(/only Latin.*clues/)]);
  });

  test('follows a chosen separator, and finds a header by a chosen name', () => {
    expect(offered('Oslo, Norway\nLima, Peru', { separator: '' })).toContainEqual([
      'OSLO, NORWAY',
      'LIMA, PERU',
    ]);
    const choices = { separator: ':', puzzleColumn: 'Mot' };
    expect(offered('Genre:Mot\nTree:Elm', choices)).toContainEqual(['TREE / ELM']);
  });

  test.each([
    [{ puzzleColumn: 'Riddle' }, 'There is no column "Riddle"; the list has 3 columns: "Answer",'],
    [{ puzzleColumn: 4 }, 'There is no column 4'],
    [{ puzzleColumn: 2, categoryColumn: 'topic' }, 'cannot be the same column'],
    [{ separator: '"' }, 'no quote or line end'],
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

  test('keeps unknown tags, paths and formulas as text', () => {
    const texts = ['<SCRIPT>OAK</SCRIPT>', '../../ELM', '=SUM(A1:A2)', '${ASH}', '@YEW'];
    expect(offered(texts.join('\n'))).toContainEqual(texts);
    expect(offered('{"toString": ["oak"], "constructor": ["elm"]}')).toContainEqual([
      'TOSTRING / OAK',
      'CONSTRUCTOR / ELM',
    ]);
  });
});
