import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI } from '../../scripts/serve.js';
import { readPuzzleFile, writePuzzleFile } from '../../src/puzzles/file.ts';
import { shippedDisk } from '../../src/puzzles/shipped.ts';
import { puzzle } from '../puzzles/examples.ts';
import { workbook } from '../puzzles/import/lists.ts';
import { workspace } from '../support/command.ts';

const { run, write, path, remove } = workspace();
afterAll(remove);

const puzzles = (words: string) => run('puzzles', ...words.split(' '));
const read = (name: string) => readPuzzleFile(readFileSync(path(name)));
const refused = (message: string) => ({ status: 2, stderr: `${message}\n` });
const trees = (...names: string[]) =>
  writePuzzleFile({
    encoded: false,
    descriptor: '',
    puzzles: names.map((name) => puzzle('TREE', name)),
  });

write(
  'trees.csv',
  'Topic,Answer\nTrees of the world,Oak\nTree,Elm\nTree,Ash\nTree,Yew\nTree,oak\n',
);
write('KIDS.PZ', shippedDisk()['KIDS.PZ']);
write('FOUR.PZ', trees('OAK', 'ELM', 'ASH', 'YEW'));

describe('puzzles import', () => {
  test('writes the files and says what it did', () => {
    const { status, stdout, stderr } = puzzles(
      'import trees.csv --out new/disk --as puz --encoding utf-8',
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.trimEnd().split('\n')).toEqual([
      'Passed over line 1, a header: "Topic,Answer"',
      'Skipped line 6, "oak": It repeats line 2.',
      'Shortened "TREES OF THE WORLD" to "TREES".',
      'Took puzzles from column 2 ("Answer"), categories from column 1 ("Topic"), separator ",", encoding utf-8.',
      'Imported 4 puzzles and skipped 1 row.',
      'Wrote TREES.PZ, TREES.PUZ in new/disk.',
    ]);
    expect(read('new/disk/TREES.PUZ').puzzles[103]).toEqual(puzzle('TREE', 'YEW'));
  });

  test('takes choices, and keeps a name that is a path inside the folder', () => {
    write('two.xlsx', workbook({ One: [['Elm']], Two: [['Wood', 'Oak', 'Tree']] }));
    const choices = '--sheet Two --puzzle-column 2 --category-column 3 --reword tree=plant';
    const { stdout } = puzzles(
      `import two.xlsx --out named --as puz --name ../x --json ${choices}`,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      puzzles: [{ category: 'PLANT', text: 'OAK' }],
      skipped: [],
      files: ['X.PZ'],
    });
    expect(readdirSync(path('named'))).toEqual(['X.PZ']);
  });

  test('writes a list, which can be listed and imported', () => {
    write('fiesta.csv', 'Palabra;Tema;Pista;Nota\nAño;Tiempo;Doce meses;x\nDía;;;y\n');
    const report = JSON.parse(puzzles('import fiesta.csv --out lists --json').stdout);
    const file = JSON.parse(readFileSync(path('lists/FIESTA.LST'), 'utf8'));
    expect(file).toMatchObject({
      title: 'fiesta',
      puzzles: [{ clue: 'Doce meses' }, { text: 'DÍA' }],
    });
    expect(report.puzzles).toEqual(file.puzzles);
    expect(report).toMatchObject({
      shape: 'rows',
      warnings: [],
      unused: [{ column: 4, cells: 2, example: 'x' }],
      changed: [{ line: 3, from: '', to: 'TIEMPO' }],
      files: ['FIESTA.LST'],
    });
    expect(puzzles('list lists/FIESTA.LST').stdout).toBe(
      '   1  TIEMPO  AÑO  (Doce meses)\n   2  TIEMPO  DÍA\n',
    );
    expect(puzzles('import lists/FIESTA.LST --out lists --as puz').stdout).toContain(
      'Changed entry 1: "AÑO" to "ANO".',
    );
    expect(read('lists/FIESTA.PZ').puzzles[0]).toEqual(puzzle('TIEMPO', 'ANO'));
  });

  test('numbers lists past 2,000 puzzles, and names one that an earlier import left', () => {
    const rooms = (count: number) =>
      write('rooms.txt', Array.from({ length: count }, (_, index) => `Room ${index}\n`).join(''));
    puzzles(`import ${rooms(2001)} --out rooms`);
    expect(JSON.parse(puzzles('list rooms/ROOMS2.LST --json').stdout)).toEqual([
      { number: 1, text: 'ROOM 2000' },
    ]);
    expect(puzzles(`import ${rooms(5)} --out rooms`).stdout).toContain(
      'Left ROOMS1.LST, ROOMS2.LST',
    );
  });

  test('asks when it is unsure, writes nothing, and takes each choice by its flags', () => {
    write('pairs.txt', Buffer.from('ni\xf1o - boy\nlim\xf3n - lemon\nmar - sea\n', 'latin1'));
    const answer = (given: string[], wanted: (choice) => boolean) => {
      const { status, stdout, stderr } = run(
        'puzzles',
        'import',
        'pairs.txt',
        '--out',
        'asked',
        '--json',
        ...given,
      );
      const { question, choices } = JSON.parse(stdout);
      expect([status, existsSync(path('asked'))]).toEqual([3, false]);
      expect(stderr).toContain(question);
      expect(stderr.match(/Add: --/g)).toHaveLength(choices.length);
      return [...given, ...choices.find(wanted).flags];
    };
    const first = answer([], ({ puzzles }) => puzzles[0].text === 'NIÑO');
    const both = answer(first, ({ puzzles }) => puzzles[0].clue === 'niño');
    expect(run('puzzles', 'import', 'pairs.txt', '--out', 'asked', ...both).status).toBe(0);
    expect(puzzles('list asked/PAIRS.LST').stdout).toMatch(/BOY {2}\(niño\)\n.*LEMON.*\n.*SEA/);
  });

  test('asks there and then on a terminal', () => {
    write('spell.txt', 'answer\noak\nelm\n');
    const command = `"${process.execPath}" "${CLI}" puzzles import spell.txt --out terminal`;
    const { status, stdout } = spawnSync('script', ['-qec', command, '/dev/null'], {
      cwd: path(''),
      input: '9\n2\n',
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/2. Keep the first line.*Imported 3/s),
    ]);
  });

  test('says what a .PUZ drops from the list', () => {
    write('long.csv', 'Word,Clue\nCafé,For coffee\nIncomprehensibility,Long\n');
    expect(JSON.parse(puzzles('import long.csv --out long --as puz --json').stdout)).toMatchObject({
      puzzles: [{ line: 2, text: 'CAFE', category: 'PHRASE' }],
      skipped: [{ line: 3, reason: expect.stringContaining('a word is longer') }],
      changed: [{ line: 2, from: 'CAFÉ', to: 'CAFE' }],
      unused: [{ column: 2, cells: 1 }],
    });
  });

  test('writes nothing if one file is in the way, until forced', () => {
    mkdirSync(path('full'));
    write('full/TREES.PUZ', 'mine');
    expect(puzzles('import trees.csv --as puz --out full')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/TREES.PUZ: .*--force/),
    });
    expect(readdirSync(path('full'))).toEqual(['TREES.PUZ']);
    expect(readFileSync(path('full/TREES.PUZ'), 'utf8')).toBe('mine');
    expect(puzzles('import trees.csv --as puz --out full --force').status).toBe(0);
    expect(read('full/TREES.PUZ').encoded).toBe(true);
  });

  test('replaces nothing, even when forced, if one file cannot be written', () => {
    mkdirSync(path('blocked/TREES.PUZ'), { recursive: true });
    write('blocked/TREES.PZ', 'mine');
    expect(puzzles('import trees.csv --as puz --out blocked --force').status).toBe(2);
    expect(readFileSync(path('blocked/TREES.PZ'), 'utf8')).toBe('mine');
  });

  test('fails with no puzzle, but still says why', () => {
    const result = puzzles(
      `import ${write('years.txt', '1066\n')} --out none --separator none --json`,
    );
    expect(result).toMatchObject(
      refused(
        'years.txt: The list has no usable puzzle. Most of the rows cannot be played as they are. Mend them, or choose another column for the puzzles.',
      ),
    );
    expect(JSON.parse(result.stdout)).toMatchObject({ skipped: [{ line: 1 }], files: [] });
    expect(existsSync(path('none'))).toBe(false);
  });
});

test('puzzles list prints columns or JSON', () => {
  expect(puzzles('list FOUR.PZ').stdout).toMatch(/^ {2}1 {2}TREE {10}OAK\n(.*\n){3}$/);
  expect(JSON.parse(puzzles('list FOUR.PZ --json').stdout)[3]).toEqual({
    number: 4,
    category: 'TREE',
    text: 'YEW',
  });
});

test('puzzles encode writes a .PUZ beside the .PZ, and fills a short one if asked', () => {
  expect(puzzles('encode KIDS.PZ --descriptor Mine').stdout).toBe('Wrote KIDS.PUZ.\n');
  expect(read('KIDS.PUZ')).toEqual({ ...read('KIDS.PZ'), encoded: true, descriptor: 'MINE' });
  expect(puzzles('encode KIDS.PZ').stderr).toContain('add --force');
  expect(puzzles('encode FOUR.PZ --fill --out filled.puz').status).toBe(0);
  expect(read('filled.puz').puzzles).toHaveLength(104);
});

test('puzzles delimit writes a file that imports back', () => {
  expect(puzzles('delimit KIDS.PZ').stdout).toBe('Wrote KIDS.DTA.\n');
  puzzles('import KIDS.DTA --out back --as puz');
  expect(read('back/KIDS.PZ').puzzles).toEqual(read('KIDS.PZ').puzzles);
});

test.each([
  ['import missing.csv --out x', 'missing.csv: No such file or directory.'],
  [`import ${write('empty.csv', '')} --out x`, 'empty.csv: The file is empty.'],
  ['import trees.csv --out FOUR.PZ', 'FOUR.PZ: It is a file, not a folder.'],
  [
    'list trees.csv',
    'trees.csv: The file is from another program: it is not a puzzle file for this game.',
  ],
  ['encode FOUR.PZ', 'FOUR.PZ: The file has only 4 of the 104 puzzles that it needs.'],
  ['delimit FOUR.PZ', 'FOUR.PZ: The file has only 4 of the 104 puzzles that it needs.'],
  [
    `encode ${write('ONE.PZ', trees('OAK'))} --fill`,
    'ONE.PZ: A game needs at least 4 different puzzles.',
  ],
  [
    `encode ${write('R.PUZ', shippedDisk()['RETRO.PUZ'])} --force`,
    'R.PUZ: The file is already encoded.',
  ],
])('puzzles %s is refused', (words, message) => {
  expect(puzzles(words)).toMatchObject(refused(message));
});
