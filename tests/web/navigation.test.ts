import { expect, test } from 'vitest';
import { sessionToContinue } from '../../src/web/app/progress.ts';
import { GOOD } from '../support/bad-recordings.ts';
import { press } from '../support/play.ts';
import { Browser } from './browser.ts';

const bet = (id) => (session) => press(session, id);

test('the address follows what is showing', async () => {
  const tab = await new Browser().open('?game=slot&rules=original&machine=zx81&display=crt&junk=1');
  expect(tab.address).toBe('?game=slot&display=crt&machine=zx81');
  await tab.newGame('fruit', { seed: 'a b' });
  expect(tab.address).toBe('?game=fruit&seed=a+b&display=crt');
  await tab.do((app) => app.chooseDisplay('st-mono'));
  expect([tab.address, tab.app.display.value]).toEqual(['?game=fruit&seed=a+b', 'st-mono']);
  await tab.do((app) => app.watch(JSON.parse(GOOD)));
  await tab.do(() => tab.controller.takeOver());
  expect(tab.address).toBe(`?game=fruit#s=${tab.controller.journal.id}`);
  await tab.do((app) => app.openAddress(''));
  expect([tab.address, tab.kind]).toEqual(['', 'chooser']);
  const kinds = [];
  for (let step = 0; step < 4; step++) kinds.push((await tab.go(-1)).kind);
  expect(kinds).toEqual(['playing', 'watching', 'playing', 'playing']);
});

test('Back returns to a seeded game as it was left, after another was continued', async () => {
  const tab = await new Browser().open('?game=slot');
  await tab.play(bet('bet-1'));
  const other = tab.controller.journal.row;
  await tab.newGame('slot', { seed: 'mine' });
  await tab.play(bet('bet-2'));
  await tab.do((app) => app.resume(other));
  expect(tab.actions).toEqual(['bet-1']);
  await tab.go(-1);
  expect([tab.address, tab.actions]).toEqual(['?game=slot&seed=mine', ['bet-2']]);
});

test('the chooser offers the game under way, whatever was opened since', async () => {
  const tab = await new Browser().open('?game=wheel&rivals=easy');
  await tab.play((session) => press(session, 'continue', 'players-1'));
  const { id } = tab.controller.journal;
  await tab.do((app) => app.openAddress('?game=wheel&start=desktop'));
  await tab.play((session) => press(session, 'select:disk'));
  await tab.newGame('wheel');
  await tab.play((session) => session.step(1000));
  await tab.do((app) => app.openAddress(''));
  expect(sessionToContinue(tab.app.navigation.sessions.value, 'wheel').id).toBe(id);
  expect(sessionToContinue(tab.app.navigation.sessions.value, 'slot')).toBeUndefined();
});

test('of two things asked for at once, the later is shown', async () => {
  const tab = await new Browser().open();
  await tab.do((app) => Promise.all([app.play('wheel'), app.play('slot')]));
  expect(tab.entries.map(({ address }) => address)).toEqual(['', '?game=slot']);
});

test('a bad link leaves the game on show, and its address', async () => {
  const tab = await new Browser().open('?game=slot');
  await tab.play(bet('bet-1'));
  await tab.do((app) => app.notes.attempt(() => app.openAddress('#r=AAAA')));
  expect([tab.address, tab.actions, tab.notes]).toEqual([
    '?game=slot',
    ['bet-1'],
    [expect.stringContaining('cut short')],
  ]);
});

test('with storage full, games last as long as the tab, and are stored once there is room', async () => {
  const browser = new Browser();
  const tab = await browser.open('?game=slot&seed=demo');
  browser.isFull = true;
  await tab.play(bet('bet-3'));
  expect(tab.notes).toEqual([expect.stringContaining('storage is full')]);
  await tab.newGame('fruit');
  expect((await tab.go(-1)).actions).toEqual(['bet-3']);
  await tab.go(1);
  browser.isFull = false;
  await tab.play((session) => press(session, 'coin-10p'));
  expect(tab.notes).toEqual([]);
  await tab.reload();
  expect((await tab.go(-1)).actions).toEqual(['bet-3']);
});

test('the fifty latest games are kept, and the last of each kind', async () => {
  const tab = await new Browser().open('?game=fruit&seed=oldest');
  await tab.play((session) => press(session, 'coin-10p'));
  for (let game = 0; game < 52; game++) {
    await tab.newGame('slot', { seed: `${game}` });
    await tab.play(bet('bet-1'));
  }
  await tab.do((app) => app.openAddress(''));
  const seeds = (await tab.store.sessions.list()).map(({ heading }) => heading.seed);
  expect([seeds.length, ...seeds.slice(-2)]).toEqual([51, '2', 'oldest']);
});

test('Back to a recording finds the same game waiting behind it', async () => {
  const tab = await new Browser().open('?game=slot&seed=mine');
  await tab.play(bet('bet-1'));
  await tab.do((app) => app.watch(JSON.parse(GOOD)));
  await tab.do(() => tab.controller.takeOver());
  await tab.go(-1);
  await tab.do((app) => app.navigation.stopWatching(tab.controller));
  expect([tab.address, tab.actions]).toEqual(['?game=slot&seed=mine', ['bet-1']]);
});

test('a game that is opened while storage is full stays one game', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.do((app) => app.watch(JSON.parse(GOOD)));
  await tab.do(() => tab.controller.takeOver());
  await tab.play((session) => press(session, 'coin-10p'));
  browser.isFull = true;
  for (let again = 0; again < 2; again++) await tab.reload();
  expect([tab.actions, (await tab.store.sessions.list()).length]).toEqual([['coin-10p'], 1]);
});

test('a game that was pruned while a tab had it open can still be brought back', async () => {
  const browser = new Browser();
  const tab = await browser.open('?game=slot&seed=idle');
  const other = await browser.open();
  for (let game = 0; game < 31; game++) await other.newGame('fruit');
  await tab.do(() => tab.controller.journal.save());
  await tab.do((app) => app.notes.shown.value[0].action.run());
  await (await tab.play(bet('bet-1'))).reload();
  expect(tab.session.recording()).toMatchObject({ seed: 'idle', moves: { length: 1 } });
});
