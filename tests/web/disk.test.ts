/** Disk A:, under games that each have their own copy of it. */
import { expect, test, vi } from 'vitest';
import { readHighScores } from '../../src/games/wheel/high-scores.ts';
import { createSession } from '../../src/index.ts';
import { readPuzzleFile } from '../../src/puzzles/file.ts';
import { textOf } from '../../src/puzzles/puzzle.ts';
import { openDesktop } from '../../src/web/features/disk/desktop.ts';
import { diskOf } from '../../src/web/games/wheel/disk.ts';
import { playFairly } from '../games/wheel/fair-player.js';
import { press, type } from '../support/play.ts';
import { Browser } from './browser.ts';

const playTo = (screen) => (session) => {
  while ((session.settle(), session.view().screen !== screen))
    if (!session.press('players-2')) playFairly(session);
};
const edit = (session) => press(type(press(session, 'file-edit'), 'NEW'), 'ok');
const save = (text) => (session) => type(press(type(session, text), 'f10'), ['Enter']);

async function storedFiles(browser) {
  const tab = await browser.open();
  await diskOf(tab.store).load();
  return diskOf(tab.store).files;
}
const textsIn = (bytes) => readPuzzleFile(bytes).puzzles.map(textOf);
const totalsOf = (tab) =>
  tab.session
    .view()
    .players.map(({ total }) => total)
    .filter(Boolean);
const topTen = async (browser) =>
  readHighScores((await storedFiles(browser))['WHEEL.HI']).map(({ total }) => total);

test('games in two tabs enter one top ten, each once', async () => {
  const browser = new Browser();
  const tabs = [
    await browser.open('?game=wheel&seed=one'),
    await browser.open('?game=wheel&seed=two'),
  ];
  for (const tab of tabs) await tab.play(playTo('standings'));
  const totals = tabs.flatMap(totalsOf).sort((a, b) => b - a);
  for (const tab of tabs) await tab.reload();
  await tabs[0].play(playTo('again'));
  expect(await topTen(browser)).toEqual(totals);
  expect(tabs.flatMap(({ notes }) => notes)).toEqual(['Your printout is ready.']);
  const rows = (await tabs[0].store.sessions.list()).filter(({ moves }) => moves > 0);
  expect(rows.map(({ outcome }) => outcome)).toEqual(
    Array(2).fill(expect.stringMatching(/^PLAYER \d won with \$[\d,]+$/)),
  );
});

test('a game continued after the disk has changed is still the player’s own, with its own files', async () => {
  const browser = new Browser();
  const tab = await browser.open('?game=wheel&seed=one');
  await tab.play((session) => press(session, 'continue'));
  await tab.do((app) => diskOf(app.store).change(() => ({})));
  await tab.reload();
  await tab.play(playTo('standings'));
  expect(tab.controller.kind).toBe('own');
  expect(await topTen(browser)).toEqual(totalsOf(tab).sort((a, b) => b - a));
  expect(Object.keys(await storedFiles(browser))).toEqual(['WHEEL.HI']);
});

test('a score whose tab closed before it was merged is merged by the next', async () => {
  const browser = new Browser();
  const tab = await browser.open('?game=wheel&seed=one');
  vi.spyOn(diskOf(tab.store), 'change').mockResolvedValue('stored');
  await tab.play(playTo('standings'));
  tab.close();
  expect(await topTen(browser)).toEqual(totalsOf(tab).sort((a, b) => b - a));
});

test('two editors of one file that do not hear of each other keep both', async () => {
  const browser = new Browser();
  browser.isDeaf = true;
  const one = await browser.open('?game=wheel&start=shell&seed=one');
  const two = await browser.open('?game=wheel&start=shell&seed=two');
  await (await one.play(edit)).play(save('OAK'));
  await (await two.play(edit)).play(save('ELM'));
  expect(two.notes).toEqual([expect.stringMatching(/another NEW\.PZ.*NEW2\.PZ/)]);
  const files = await storedFiles(browser);
  expect([textsIn(files['NEW.PZ']), textsIn(files['NEW2.PZ'])]).toEqual([['OAK'], ['ELM']]);
  expect(Object.keys(files)).toHaveLength(6);
});

test('a game taken from a recording saves its puzzles, and keeps its scores to itself', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const challenge = createSession({ game: 'wheel', seed: 'friend', options: { start: 'shell' } });
  await tab.do((app) => app.watch(challenge.recording()));
  await (await tab.play(edit)).play(save('OAK'));
  await tab.play((session) => playTo('standings')(press(session, 'f5', 'play-wheel')));
  const files = await storedFiles(browser);
  expect([textsIn(files['NEW.PZ']), files['WHEEL.HI']]).toEqual([['OAK'], undefined]);
});

test('the editor takes back SAVED when storage refuses the puzzle, which goes with the next write', async () => {
  const browser = new Browser();
  const tab = await (await browser.open('?game=wheel&start=shell')).play(edit);
  browser.isFull = true;
  await tab.play(save('OAK'));
  expect(tab.session.view().message).toBe('NEW.PZ DID NOT\nREACH DISK A:');
  expect(textsIn(diskOf(tab.store).files['NEW.PZ'])).toEqual(['OAK']);
  browser.isFull = false;
  await tab.play(save('ELM'));
  expect(tab.session.view().message).toContain('PUZZLE 2 IS SAVED');
  expect(textsIn((await storedFiles(browser))['NEW.PZ'])).toEqual(['OAK', 'ELM']);
});

test('and when another tab has filled the disk', async () => {
  const browser = new Browser();
  const tab = await (await browser.open('?game=wheel&start=shell')).play(edit);
  const other = await browser.open();
  browser.isDeaf = true;
  await other.do((app) =>
    diskOf(app.store).change(() => ({ 'BIG.DAT': new Uint8Array(720 * 1024) })),
  );
  await tab.play(save('OAK'));
  expect([tab.session.view().message, tab.notes]).toEqual([
    'NEW.PZ DID NOT\nREACH DISK A:',
    ['Disk A: has no room for NEW.PZ.'],
  ]);
});

test('a game that is finished again, after its last moves were lost, is not entered twice', async () => {
  const browser = new Browser();
  const tab = await (await browser.open('?game=wheel&seed=one')).play(playTo('winner'));
  browser.isFull = 'moves';
  await tab.play(playTo('standings'));
  await tab.reload();
  browser.isFull = false;
  await tab.play(playTo('standings'));
  expect(await topTen(browser)).toEqual(totalsOf(tab).sort((a, b) => b - a));
});

test('a puzzle that waits for storage is kept, though another tab takes the game', async () => {
  const browser = new Browser();
  const one = await (await browser.open('?game=wheel&start=shell')).play(edit);
  [browser.isFull, browser.isDeaf] = [true, true];
  await one.play(save('OAK'));
  browser.isFull = false;
  browser.tabs.pop();
  await (await browser.open('?game=wheel')).play(save('ELM'));
  await one.store.flush();
  const lists = Object.entries(await storedFiles(browser)).filter(([name]) =>
    name.startsWith('NEW'),
  );
  expect(lists.flatMap(([, bytes]) => textsIn(bytes)).sort()).toEqual(['ELM', 'OAK']);
});

test('after a game has ended, a changed disk brings a new one, with other luck', async () => {
  const browser = new Browser();
  const tab = await (await browser.open('?game=wheel')).play(playTo('again'));
  const { seed } = tab.session.recording();
  await tab.do((app) => app.openAddress(''));
  await tab.do((app) =>
    diskOf(app.store).change((files) => ({ ...files, 'MINE.PUZ': files['KIDS.PUZ'] })),
  );
  await tab.do((app) => app.openAddress('?game=wheel'));
  expect(tab.session.disk()).toHaveProperty(['MINE.PUZ']);
  expect(tab.session.recording().seed).not.toBe(seed);
});

const view = (tab) => (tab.session.settle(), tab.session.view());

test('an editor follows what another tab adds to its file, and keeps what is half typed', async () => {
  const browser = new Browser();
  const one = await (await browser.open('?game=wheel&start=shell&seed=one')).play(edit);
  await (await one.play(save('OAK'))).play((session) => type(session, 'HAZ'));
  const two = await (await browser.open('?game=wheel&start=shell&seed=two')).play(edit);
  await two.play(save('ELM'));
  expect(view(one)).toMatchObject({ screen: 'edit', number: 3 });
  await one.play(save('EL'));
  const files = await storedFiles(browser);
  expect([textsIn(files['NEW.PZ']), files['NEW2.PZ']]).toEqual([
    ['OAK', 'ELM', 'HAZEL'],
    undefined,
  ]);
  expect([...one.notes, ...two.notes]).toEqual([]);
});

test('ST desktop is the desktop on the disk as it is, unless a puzzle is half typed', async () => {
  const tab = await new Browser().open();
  await tab.do(openDesktop);
  await tab.play((session) => press(session, 'open:WHSHELL.PRG', 'play-wheel', 'continue'));
  await tab.newGame('wheel', { options: { start: 'shell' } });
  await (await tab.play(edit)).play(save('OAK'));
  await tab.do(openDesktop);
  expect([view(tab).screen, textsIn(tab.session.disk()['NEW.PZ'])]).toEqual(['desktop', ['OAK']]);
  await tab.go(-1);
  await tab.play((session) => type(session, 'EL'));
  await tab.do((app) => app.openAddress(''));
  await tab.do(() => diskOf(tab.store).change((files) => ({ ...files, 'X.PZ': files['NEW.PZ'] })));
  await tab.do(openDesktop);
  expect(view(tab).board.join('').trim()).toBe('EL');
  expect(tab.session.disk()).toHaveProperty(['X.PZ']);
});
