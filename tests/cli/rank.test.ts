import Papa from 'papaparse';
import { afterAll, describe, expect, test } from 'vitest';
import { linkTo, linkToList } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { createSession, daily } from '../../src/index.ts';
import { doHomework, HOMEWORK } from '../contests/homework.js';
import { DATE, played } from '../contests/playing.js';
import { listOf } from '../games/wheel/files.ts';
import { workspace } from '../support/command.ts';

const { write, run, remove } = workspace();
afterAll(remove);

const link = (recording) =>
  linkTo(findGame(recording.game), recording, 'https://a.test/games/', { kind: '#c=' });
const file = (name, recording) => write(name, JSON.stringify(recording));
/** No two people are equally quick. */
function playedBy(name, recording) {
  for (const character of name ?? '') recording.moves[0][0] += character.charCodeAt(0);
  return recording;
}
const fruit = (name, hold) => ({ ...playedBy(name, played('fruit', hold).recording()), name });
const ranked = (...files) => {
  const { stdout, status } = run('rank', ...files, '--json');
  return { ...JSON.parse(stdout), status };
};

test('a chat and files make one table, in which equal scores share a place and copies count once', () => {
  const [plain, holding] = [undefined, 'hold-1'].map(
    (hold) => played('fruit', hold).result().score,
  );
  expect(plain).not.toBe(holding);
  const chat = `{Mum} morning!\r\n[10:02] Ann: mine! 🟩⬛\r\n${link(fruit('Ann'))}\r\nsee you at six\r\n> (${link(fruit('Bo')).replace(/.{70}/g, '$&\r\n> ')}).`;
  const { rows, refused, status } = ranked(
    write('chat.txt', chat),
    file('ann.json', fruit('Ann')),
    file('cy.json', fruit(undefined, 'hold-1')),
    link({ ...fruit('Bo'), name: 'Bo again' }),
  );
  const [pair, last] = plain > holding ? [1, 3] : [2, 1];
  expect(rows.toSorted((a, b) => (a.name < b.name ? -1 : 1))).toEqual([
    { place: pair, name: 'Ann', score: plain },
    { place: pair, name: 'Bo', score: plain },
    { place: last, name: 'cy.json', score: holding },
  ]);
  expect([rows.map(({ place }) => place), refused, status]).toEqual([
    rows.map(({ place }) => place).sort(),
    [],
    0,
  ]);
});

test('each game that is not the contest is refused with its reason', () => {
  const { options, disk } = daily({ game: 'wheel', date: DATE });
  const wheel = (changes) => played('wheel', null, changes).recording();
  const bent = wheel();
  bent.moves[2][2] ^= 1;
  const refusals = [
    [wheel({ seed: 'other' }), /another seed/],
    [wheel({ options: { ...options, lives: '9' } }), /other options: lives=9, not lives=6/],
    [wheel({ disk: { 'DAILY.LST': listOf(['A CAT']) } }), /other puzzles/],
    [wheel({ options: { ...options, lives: undefined, players: 'A,B' } }), /number of players/],
    [fruit('Di'), /another game/],
    [createSession(daily({ game: 'wheel', date: DATE })).recording(), /unfinished/],
    [createSession({ game: 'slot', seed: 'a' }).recording(), /no score/],
    [bent, /diverges at move 3/],
  ];
  const renamed = {
    options: { ...options, players: 'ANN', file: 'MINE.LST' },
    disk: { 'MINE.LST': disk['DAILY.LST'] },
  };
  const { rows, refused, status } = ranked(
    ...refusals.map(([recording], index) => file(`${index}.json`, recording)),
    'nowhere.json',
    file('a.json', playedBy('ANN', wheel(renamed))),
    file('b.json', wheel()),
  );
  expect([rows.map(({ name }) => name), status]).toEqual([['ANN', 'PLAYER'], 1]);
  expect(refused).toEqual([
    ...refusals.map(([, says], index) => ({
      file: expect.stringContaining(`${index}.json`),
      reason: expect.stringMatching(says),
    })),
    { file: 'nowhere.json', reason: 'No such file or directory.' },
  ]);
});

test('of two contests as large, the earlier is taken', () => {
  const other = played('fruit', null, { seed: 'other' }).recording();
  expect(ranked(file('1.json', other), file('2.json', fruit('Ann'))).rows).toMatchObject([
    { name: '1.json' },
  ]);
});

test('names stay text, in CSV and on a terminal', () => {
  const files = ['=1+1', 'a,"b"\n\u001b[2J'].map((name, index) =>
    file(`${index}.json`, fruit(name)),
  );
  expect(run('rank', ...files, '--csv').stdout).toMatch(
    /^\ufeff?place,name,score\r\n1,"'=1\+1",\d+\r\n1,"a,""b"" \[2J",\d+\r\n$/,
  );
  expect(run('rank', ...files).stdout).toMatch(
    /^1\. £[\d.]+ {2}=1\+1\n1\. £[\d.]+ {2}a,"b" \[2J\n$/,
  );
});

describe('homework', () => {
  const puzzles = [
    { text: 'GATO', clue: 'cat' },
    { text: 'BANCO', clue: 'bank' },
    { text: 'BANCO', clue: 'bench' },
    { text: 'E = MC', clue: 'energy' },
  ];
  const list = listOf(puzzles, 'Semana 3');
  let pace = 0;
  function result(name, answers = {}) {
    const options = { ...HOMEWORK, file: 'A.LST' };
    const session = createSession({ game: 'wheel', seed: 'a', options, disk: { 'A.LST': list } });
    const answersTo = ({ text, clue }) => (clue in answers ? answers[clue] : [text]);
    const recording = { ...doHomework(session, puzzles, answersTo, ++pace).recording(), name };
    const settings = { kind: '#c=', listByFingerprint: true };
    return linkTo(findGame('wheel'), recording, 'https://a.test/', settings);
  }
  const chat = write(
    'class.txt',
    [
      result('Bo', { bench: ['SILLA'], energy: ['=X', 'E MC'] }),
      result('Ana'),
      result('Cy', { cat: ['GATA', 'GATO'] }),
      result('BO'),
      result('Di', { cat: null, bank: null, bench: null, energy: null }),
    ].join('\n'),
  );

  test('is ranked by words, with the list as a file or a link, before or after', () => {
    const link = linkToList(list, 'https://a.test/');
    const { rows, refused } = ranked(chat, write('week.lst', list), '--by', 'words');
    expect(refused).toEqual([]);
    expect(rows.map(({ place, name, solved, attempt }) => [place, name, solved, attempt])).toEqual([
      [1, 'Ana', 4, undefined],
      [1, 'Cy', 4, undefined],
      [1, 'BO', 4, 2],
      [4, 'Bo', 3, undefined],
      [5, 'Di', 0, undefined],
    ]);
    expect(rows[1].words).toContainEqual({ text: 'GATO', solved: true, wrong: ['GATA'] });
    expect(ranked(link, chat, '--by', 'words').rows).toEqual(rows);
    expect(run('rank', '--by', 'words', chat, link).stdout).toContain(
      '1. 4 of 4  BO (try 2)\n4. 3 of 4  Bo\n5. 0 of 4  Di\n',
    );
  });

  test('has a column for each puzzle, hardest first', () => {
    const { stdout } = run('rank', chat, write('week.lst', list), '--by', 'words', '--csv');
    const [header, ...records] = Papa.parse(stdout.trim()).data;
    const cell = (name, heading) =>
      records.find((each) => each[1] === name)[header.indexOf(heading)];
    expect(header.slice(0, 5)).toEqual(['place', 'name', 'score', 'solved', 'attempt']);
    expect(header.indexOf('BANCO (bench)')).toBeLessThan(7);
    expect(cell('Bo', 'BANCO (bench)')).toBe(`missed: ${Array(5).fill('SILLA').join('; ')}`);
    expect(cell('Bo', 'BANCO (bank)')).toBe('right');
    expect(cell('Bo', 'E = MC')).toBe('right in the end: =X');
    expect(records[4].slice(5).sort()).toEqual(['missed', ...Array(3).fill('not reached')]);
  });

  test('without its list, says which is needed', () => {
    expect(ranked(chat).refused[0].reason).toMatch(/needs the list "Semana 3"/);
    expect(ranked(chat, write('cut.lst', list.slice(0, 80))).refused.at(-1).reason).toMatch(
      /cut short/,
    );
  });

  test('is not what the fruit machine sets', () => {
    const { status, stderr } = run('rank', file('a.json', fruit('Ann')), '--by', 'words');
    expect([status, stderr]).toEqual([2, '--by words: fruit has no words.\n']);
  });
});
