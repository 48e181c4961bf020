import { afterAll, expect, test } from 'vitest';
import { linkTo } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { createSession, daily } from '../../src/index.ts';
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
