import { describe, expect, test } from 'vitest';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import type { Report, Shape } from '../../../src/puzzles/import/report.ts';
import { importText } from '../../../src/puzzles/import/text.ts';
import { workbook } from './lists.ts';

/** Each puzzle as `CATEGORY/TEXT/clue`, without the parts that it lacks. */
const brief = ({ puzzles }: Report) =>
  puzzles
    .map(({ category, text, clue }) => [category, text, clue].filter(Boolean).join('/'))
    .join(' + ');

const PETS = 'PETS/CAT + PETS/DOG + TREES/OAK + TREES/ELM';
const MEANINGS =
  'DELTA/land at the mouth of a river + FJORD/a deep inlet, cut by ice + ATOLL/a ring of coral in the sea';

describe.each<[Shape, string, string]>([
  ['rows', 'Term,Definition\nDelta,River mouth\nFjord,Inlet', 'DELTA/River mouth + FJORD/Inlet'],
  [
    'rows',
    'Question,Answer\nWho purrs?,Cat\nWho barks?,Dog\nTotal,2',
    'CAT/Who purrs? + DOG/Who barks?',
  ],
  [
    'rows',
    'delta\tland at the mouth of a river\nfjord\ta deep inlet, cut by ice\natoll\ta ring of coral in the sea',
    MEANINGS,
  ],
  [
    'rows',
    'delta - land at the mouth of a river\nfjord - a deep inlet, cut by ice\natoll - a ring of coral in the sea',
    MEANINGS,
  ],
  ['rows', 'Pets,Cat\n,Dog\nTrees,Oak\n,Elm', PETS],
  ['rows', 'Pets; Cat;\nPets; Dog;\nTrees; Oak;\nTrees; Elm;', PETS],
  ['rows', 'No,Name,Kind\n1,Cat,Pets\n2,Dog,Pets\n3,Oak,Trees\n4,Elm,Trees', PETS],
  ['rows', 'Pets,Cat,It purrs\nPets,Dog,It barks', 'PETS/CAT/It purrs + PETS/DOG/It barks'],
  ['lines', 'Week 3 spellings\nthief\ntotal\nchief\nTotal: 3', 'THIEF + TOTAL + CHIEF'],
  ['lines', 'Harvest\n1. wheat\n2. barley', 'WHEAT + BARLEY'],
  [
    'lines',
    'Easy come, easy go\nStop, look, listen\nNo pain, no gain',
    'EASY COME, EASY GO + STOP, LOOK, LISTEN + NO PAIN, NO GAIN',
  ],
  [
    'lines',
    'HAPPY|BIRTHDAY|TO YOU\nROLLER|COASTER\nSTOP | GO\nSEA DOG',
    'HAPPY BIRTHDAY TO YOU + ROLLER COASTER + STOP | GO + SEA DOG',
  ],
  [
    'words',
    'List 4\nant, bee, cod,\ndoe, eel, fox,\ngnu',
    'ANT + BEE + COD + DOE + EEL + FOX + GNU',
  ],
  ['words', 'ant\tbee\tcod\ndoe\teel\tfox', 'ANT + BEE + COD + DOE + EEL + FOX'],
  [
    'words',
    'ant    sea bass   cod\ndoe    eel        fox',
    'ANT + SEA BASS + COD + DOE + EEL + FOX',
  ],
  ['words', '1. ant\t3. cod\n2. bee\t4. doe', 'ANT + COD + BEE + DOE'],
  ['columns', 'Pets,Trees\ncat,oak\ndog,elm', PETS],
  [
    'columns',
    'Week 1;Week 2;Week 3\nan;be;do\nat;by;go\n;;so',
    'WEEK 1/AN + WEEK 1/AT + WEEK 2/BE + WEEK 2/BY + WEEK 3/DO + WEEK 3/GO + WEEK 3/SO',
  ],
  ['headings', '# Year 2\n## Pets\n1. cat\n2. dog\n## Trees\n- oak\n- elm', PETS],
  ['headings', 'Pets:\nCat\nDog\nTrees:\nOak\nElm', PETS],
  ['headings', 'Pets\n----\ncat\ndog\n\nTrees\n-----\noak\nelm', PETS],
  ['headings', 'PETS\nCat\nDog\nTREES\nOak\nElm', PETS],
  ['headings', 'Pets\ncat\ndog\n\nTrees\noak\nelm', PETS],
  ['headings', 'Pets\n\tCat\n\tDog\nTrees\n\tOak\n\tElm', PETS],
  ['labelled', 'Our quiz\n1. Pets: Cat\n2. Pets: Dog\n3. Trees: Oak\n4. Trees: Elm', PETS],
  [
    'labelled',
    'Pets: cat, dog, rat\nTrees: oak, elm',
    'PETS/CAT + PETS/DOG + PETS/RAT + TREES/OAK + TREES/ELM',
  ],
  [
    'labelled',
    'Book: Owls: A Guide\nPlace: Oslo, Norway',
    'BOOK/OWLS: A GUIDE + PLACE/OSLO, NORWAY',
  ],
  ['records', 'Pets\nCat\nPets\nDog\nTrees\nOak\nTrees\nElm', PETS],
  [
    'records',
    'delta\nland at the mouth of a river\nfjord\na deep inlet, cut by ice\natoll\na ring of coral in the sea',
    MEANINGS,
  ],
  ['records', 'Q: Who purrs?\nA: Cat\nQ: Who barks?\nA: Dog', 'CAT/Who purrs? + DOG/Who barks?'],
  [
    'records',
    'Cat\nPets\nIt likes to purr\n\nDog\nPets\nIt barks at night\n\nOak\nTrees',
    'PETS/CAT/It likes to purr + PETS/DOG/It barks at night + TREES/OAK',
  ],
])('as %s, %j', (shape, text, puzzles) => {
  test('is read unaided, and when told', () => {
    const [unaided, told] = [undefined, shape].map((shape) =>
      importText(text, { as: 'list', shape }),
    );
    expect([unaided.shape, brief(unaided), brief(told)]).toEqual([shape, puzzles, puzzles]);
    expect(told.close).toEqual([]);
  });
});

test.each<[string, Shape, Shape]>([
  ['answer\nthief\nchief', 'rows', 'lines'],
  ['term\nthief\nchief', 'lines', 'rows'],
  ['Oslo, Norway\nLima, Peru', 'rows', 'lines'],
  ['ant\tbee\tcod\ndoe\teel\tfox\ngnu\then\tjay', 'words', 'columns'],
  ['Kitchen\nKettle\nOven\n\nGarden\nHose\nTrowel', 'lines', 'headings'],
  ['Gem: Ruby\nPlanet: Mars', 'labelled', 'lines'],
])('%j is read as %s, with a warning that names %s and no puzzle', (text, shape, other) => {
  const report = importText(text, { as: 'list' });
  expect(report).toMatchObject({ shape, close: expect.arrayContaining([other]) });
  const warnings = report.warnings.join(' ');
  expect(warnings).toContain(`may be ${other}`);
  for (const { text } of report.puzzles)
    expect(warnings.toUpperCase().split(/\W/)).not.toContain(text);
});

test.each([
  'Pista,Palabra,Categoría',
  'Indice,Mot,Catégorie',
  'Hinweis,Wörter,Kategorie',
  'Indizio,Parola,Categoria',
  'Dica,Palavras,Tema',
  'Aanwijzing,Woord,Categorie',
  'Podpowiedź,Hasło,Kategoria',
])('%s is a header', (header) => {
  const report = importText(`${header}\nDoce meses,Año,Día`, { as: 'list' });
  expect([brief(report), report.warnings]).toEqual(['DÍA/AÑO/Doce meses', []]);
});

test('a sheet has shapes too', async () => {
  const bytes = workbook({
    One: [['Pets'], [null, 'Cat'], [null, 'Dog'], ['Trees'], [null, 'Oak'], [null, 'Elm']],
  });
  expect(brief(await importBytes(bytes, { as: 'list' }))).toBe(PETS);
});

describe('a list and a .PUZ', () => {
  const text = `# Words of week 2\nWord,Topic,Hint\nGroß - klein,Words that mean the very opposite,${'so '.repeat(40)}\nIncomprehensibility,,\nÉté,,`;

  test('the list keeps accents and long words, fills down, and cuts at a word', () => {
    const report = importText(text, { as: 'list' });
    const [category, clue] = ['WORDS THAT MEAN THE VERY', 'so '.repeat(33).trim()];
    expect(report.title).toBe('Words of week 2');
    expect(report.puzzles).toEqual([
      { line: 3, text: 'GROSS - KLEIN', category, clue },
      { line: 4, text: 'INCOMPREHENSIBILITY', category },
      { line: 5, text: 'ÉTÉ', category },
    ]);
    expect(report.changed.map(({ line, to }) => [line, to])).toEqual([
      [3, category],
      [3, clue],
      [4, category],
      [5, category],
    ]);
    expect(importText(text, { as: 'list', clueColumn: 0 }).unused).toMatchObject([
      { column: 3, cells: 1 },
    ]);
  });

  test('the .PUZ does not, and says what it lost', () => {
    const report = importText(text);
    expect(brief(report)).toBe('WORDS THAT/GROSS-KLEIN + PHRASE/ETE');
    expect(report).toMatchObject({
      skipped: [{ line: 4 }],
      unused: [{ column: 3 }],
      changed: [{ to: 'WORDS THAT' }, { line: 5, from: 'Été', to: 'ETE' }],
    });
  });
});
