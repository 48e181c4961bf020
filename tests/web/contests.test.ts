/** The daily games and shared results, as the page keeps them. */
import { expect, test, vi } from 'vitest';
import { linkTo } from '../../src/formats/link.ts';
import { createSession } from '../../src/index.ts';
import { contestRecord, diaryOf, tallyOf } from '../../src/web/app/contests/records.ts';
import { challengeOf } from '../../src/web/app/studio/challenge.ts';
import { diskOf } from '../../src/web/games/wheel/disk/rules.ts';
import { DATE, finish, played } from '../contests/playing.js';
import { fileOf } from '../games/wheel/files.ts';
import { press, type } from '../support/play.ts';
import { Browser, inDatabase } from './browser.ts';

const DAILY = `?game=wheel&daily=${DATE}`;
const challenge = (session, name) =>
  new URL(linkTo({ ...session.recording(), name }, 'https://a.test/', '#c=')).hash;
const kept = async (tab, game = 'wheel') =>
  (await contestRecord(tab.store, game, `daily ${DATE}`)).value;
const untilKept = (tab, game) =>
  vi.waitFor(async () => expect((await kept(tab, game)).own).toBeDefined());

test('a daily game has one attempt and no undo, however it is come back to', async () => {
  const browser = new Browser();
  const tab = await browser.open(DAILY);
  await tab.play((session) => press(session, 'spin'));
  expect([tab.app.navigation.undo(), tab.address]).toEqual([undefined, DAILY]);
  await tab.reload();
  expect((await browser.open(DAILY)).actions).toEqual(['spin']);
  expect((await browser.open(challenge(played('wheel'), 'Ann'))).actions).toEqual(['spin']);
  expect((await browser.open('?game=wheel')).actions).toEqual([]);
});

test('its first result outlasts its session', async () => {
  const browser = new Browser();
  const tab = await browser.open(DAILY);
  await tab.play(finish);
  await untilKept(tab);
  const result = tab.session.result();
  await tab.play((session) =>
    press(session, 'continue', 'continue', 'no', 'yes', 'same', 'same', 'spin'),
  );
  tab.close();
  await inDatabase((database) => database.clear('sessions'));
  const again = await browser.open(DAILY);
  expect(again.session.result()).toEqual(result);
  expect((await diaryOf(again.store, 'wheel')).value.days[DATE].score).toBe(result.score);
});

test('a friend’s result is dealt afresh, and counts as that day’s game', async () => {
  const theirs = played('fruit', 'hold-2');
  const tab = await new Browser().open(challenge(theirs, 'Ann'));
  expect([tab.actions, tab.address]).toEqual([[], `?game=fruit&daily=${DATE}`]);
  expect(tab.notes).toEqual([expect.stringMatching(/^Ann scored £/)]);
  await tab.play((session) => finish(session, 'hold-2'));
  await untilKept(tab, 'fruit');
  expect(tab.session.result()).toEqual(theirs.result());
  expect((await kept(tab, 'fruit')).theirs).toMatchObject([{ name: 'Ann' }]);
});

test('so is any other finished game, with its own file and none of its names', async () => {
  const setup = { seed: 'ours', options: { players: 'ANN', rounds: '1', file: 'A.PUZ' } };
  const disk = { 'A.PUZ': fileOf(['RED HERRING']) };
  const browser = new Browser();
  const link = challenge(played('wheel', null, { ...setup, disk }));
  const tab = await browser.open(link);
  expect(tab.session.view()).toMatchObject({ players: [{ name: 'PLAYER' }], called: '' });
  await tab.play((session) => press(session, 'spin'));
  expect((await browser.open(link)).actions).toEqual(['spin']);
});

test.each([
  [challenge(createSession({ game: 'fruit', seed: 'a' })), /unfinished/],
  ['?game=wheel&daily=2026-02-30', /not a date/],
  ['?game=slot&daily=today', /no daily game/],
])('%#: what is no contest gets a sentence', async (address, says) => {
  expect((await new Browser().open(address)).notes).toEqual([expect.stringMatching(says)]);
});

test('a challenge names the file that was dealt from, and takes no notice of the friend’s disk', async () => {
  const tab = await new Browser().open('?game=wheel&seed=amber-otter-417&start=shell');
  await tab.play((session) => {
    press(type(press(session, 'file-list'), [...'RETRO.PUZ', 'Enter']), 'ok', 'cancel');
    press(type(press(session, 'play-wheel', 'continue', 'players-2'), ['Enter', 'Enter']), 'yes');
    press(session, 'file:KIDS.PUZ', 'ok');
  });
  const address = challengeOf(tab.showing.journal.run);
  expect(address).toBe('?game=wheel&seed=amber-otter-417&file=KIDS.PUZ&disk=shipped');
  const { board } = tab.session.view();

  const browser = new Browser();
  const home = await browser.open('?game=wheel');
  await diskOf(home.app).change(() => ({ 'KIDS.PUZ': fileOf(['OTHER']) }));
  const friend = await browser.open(address);
  await friend.play((session) =>
    press(type(press(session, 'continue', 'players-2'), ['Enter', 'Enter']), 'yes'),
  );
  expect(friend.session.view().board).toEqual(board);
});

test.each([
  ['2027-01-03', 3],
  ['2027-01-04', 3],
  ['2027-01-05', 0],
])('on %s the streak is %d: a day that was begun late mends none', (today, streak) => {
  const days = {
    '2026-12-31': { begun: '2027-01-02', score: 900 },
    '2027-01-01': { begun: '2027-01-01', score: 0 },
    '2027-01-02': { begun: '2027-01-02', score: 500 },
    '2027-01-03': { begun: '2027-01-02', score: 700 },
    '2027-01-04': { begun: '2027-01-04' },
  };
  expect(tallyOf(days, today)).toEqual({ played: 4, streak, best: 900 });
});
