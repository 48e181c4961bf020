import { afterAll, expect, test } from 'vitest';
import { linkTo, linkToList } from '../../src/formats/link.ts';
import { wheel } from '../../src/games/wheel/game.ts';
import { createSession } from '../../src/index.ts';
import { doHomework, HOMEWORK, SPANISH } from '../contests/homework.js';
import { played } from '../contests/playing.js';
import { listOf } from '../games/wheel/files.ts';
import { workspace } from '../support/command.ts';
import { linkTo as oldLinkTo } from '../support/links.ts';

const { write, run, remove } = workspace();
afterAll(remove);

const PAGE = 'https://a.test/games/';
const recording = played('wheel').recording();
const list = listOf(['CAT', 'DOG']);

test('each recording, list or older link gets the link that Share makes, in order', () => {
  const files = [write('a.json', JSON.stringify(recording)), write('PETS.LST', list)];
  const older = [oldLinkTo(recording, PAGE, '#c='), oldLinkTo(list, PAGE, '#l=')];
  const { stdout, status } = run('link', ...files, ...older, '--page', PAGE);
  expect([status, ...stdout.trimEnd().split('\n')]).toEqual([
    0,
    linkTo(wheel, recording, PAGE),
    linkToList(list, PAGE),
    linkTo(wheel, recording, PAGE, { kind: '#c=' }),
    linkToList(list, PAGE),
  ]);
});

test('the page is serve’s by default, and verify takes the link', () => {
  const link = run('link', write('a.json', JSON.stringify(recording))).stdout.trim();
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:8088\/#r=[A-Za-z\d]+$/);
  expect(run('verify', link).stdout).toMatch(/verified/);
});

test('a chat’s every link is made again, and homework is read with the list beside it', () => {
  const puzzles = SPANISH.slice(0, 2);
  const [options, disk] = [{ ...HOMEWORK, file: 'A.LST' }, { 'A.LST': listOf(puzzles) }];
  const results = [1, 2].map((pace) => {
    const session = createSession({ game: 'wheel', seed: 'a', options, disk });
    doHomework(session, puzzles, ({ text }) => [text], pace);
    return linkTo(wheel, session.recording(), PAGE, { kind: '#c=', listByFingerprint: true });
  });
  const links = [linkToList(disk['A.LST'], PAGE), ...results];
  const chat = write('chat.txt', links.join('.\nand mine: '));
  expect(run('link', chat, '--page', PAGE).stdout.trimEnd().split('\n')).toEqual(links);
  expect(run('verify', chat).stdout).toMatch(/verified/);
  expect(run('verify', results[0]).stderr).toMatch(/needs the list/);
});

test('a file that cannot be used is named, and the others still get their links', () => {
  const bent = write('bent.json', JSON.stringify({ ...recording, seed: 'other' }));
  const { stdout, stderr, status } = run('link', bent, write('PETS.LST', list));
  expect([status, stdout.split('\n').length]).toEqual([1, 2]);
  expect(stderr).toMatch(/^bent\.json: The recording diverges/);
  expect(run('link', 'PETS.LST', '--page', 'example.org')).toMatchObject({ status: 2, stdout: '' });
});
