import { describe, expect, test } from 'vitest';
import type { Shape } from '../../../src/puzzles/import/report.ts';
import { brief, imported, reportsOf, reportsOfFile, workbook } from './lists.ts';

const joined = (report) => brief(report).join(' + ').replaceAll(' / ', '/');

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
  test.each([undefined, shape])('is right or on offer when the shape is %s', (given) => {
    expect(reportsOf(text, { shape: given }).map(joined)).toContain(puzzles);
  });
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
  expect(joined(imported(`${header}\nDoce meses,Año,Día`))).toBe('DÍA/AÑO/Doce meses');
});

test('a sheet has shapes too', async () => {
  const bytes = workbook({
    One: [['Pets'], [null, 'Cat'], [null, 'Dog'], ['Trees'], [null, 'Oak'], [null, 'Elm']],
  });
  expect((await reportsOfFile(bytes)).map(joined)).toContain(PETS);
});

test.each([
  ['lines', ['ANSWER', 'OAK', 'ELM']],
  ['rows', ['OAK', 'ELM']],
] as const)('as %s, a first line such as "answer" needs no question', (shape, puzzles) => {
  expect(brief(imported('answer\noak\nelm', { shape }))).toEqual(puzzles);
});

test('a blank category repeats the one above only where none is written twice', () => {
  const report = imported('Topic,Word\nPets,Cat\n,Dog\nTrees,Oak');
  expect(report.changed).toEqual([{ line: 3, from: '', to: 'PETS' }]);
  expect(joined(imported('Topic,Word\nPets,Cat\n,Dog\nPets,Rat'))).toBe(
    'PETS/CAT + DOG + PETS/RAT',
  );
});
