/** The daily games and shared results, as the page keeps them. */
import { expect, onTestFinished, test, vi } from 'vitest';
import { linkToList } from '../../src/formats/link.ts';
import { linkTo } from '../support/links.ts';
import { createSession, daily } from '../../src/index.ts';
import { daysOf, tallyOf } from '../../src/web/features/results/daily-history.ts';
import { openLink } from '../../src/web/features/open-file/open-files.ts';
import { challengeOf, plainChallengeOf } from '../../src/web/features/sharing/challenge.ts';
import { diskOf } from '../../src/web/games/wheel/disk.ts';
import { ownResult } from '../../src/web/store/contests.ts';
import { DATE, finish, played } from '../contests/playing.js';
import { fileOf, listOf } from '../games/wheel/files.ts';
import { press, type } from '../support/play.ts';
import { Browser, inDatabase } from './browser.ts';

const DAILY = `?game=wheel&daily=${DATE}`;
const linkOf = (recording) => new URL(linkTo(recording, 'https://a.test/')).hash;
const challenge = (session, name) =>
  new URL(linkTo({ ...session.recording(), name }, 'https://a.test/', '#c=')).hash;
const kept = async (tab, game = 'wheel') => tab.store.results.get(`${game} daily ${DATE}`);
const untilKept = (tab, game) =>
  vi.waitFor(async () => expect(ownResult(await kept(tab, game))).toBeDefined());

test('a daily game has one attempt and no undo, however it is come back to', async () => {
  const browser = new Browser();
  const tab = await browser.open(DAILY);
  await tab.play((session) => press(session, 'spin'));
  expect([await tab.controller.undo(), tab.address]).toEqual([false, DAILY]);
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
  expect((await daysOf(again.store, 'wheel'))[DATE].score).toBe(result.score);
});

test('a friend’s result is dealt afresh, and counts as that day’s game', async () => {
  const theirs = played('fruit', 'hold-2');
  const tab = await new Browser().open(challenge(theirs, 'Ann'));
  expect([tab.actions, tab.address]).toEqual([[], `?game=fruit&daily=${DATE}`]);
  expect(tab.notes).toEqual([expect.stringMatching(/^Ann scored £/)]);
  await tab.play((session) => finish((session.step(1), session), 'hold-2'));
  await untilKept(tab, 'fruit');
  expect(tab.session.result()).toEqual(theirs.result());
  expect((await kept(tab, 'fruit')).results.map(({ finish }) => finish.name)).toEqual([
    'Ann',
    'You',
  ]);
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

test('a friend’s answer to an ordinary game finds the result that it answers', async () => {
  const browser = new Browser();
  const tab = await browser.open('?game=fruit&seed=ours&games=3');
  await tab.play(finish);
  const reply = (games) =>
    challenge(played('fruit', 'hold-1', { seed: 'ours', options: { games } }), 'Bo');
  expect((await browser.open(reply('3'))).session.result()).toEqual(tab.session.result());
  expect((await browser.open(reply('4'))).actions).toEqual([]);
});

const SET = linkToList(
  listOf(['RED HERRING']),
  'https://a.test/?game=wheel&seed=class&rules=friendly&players=PLAYER&rounds=all&lives=5',
).replace('https://a.test/', '');

test('a teacher’s link stays in the address, and a classmate’s result leads to the same try', async () => {
  const browser = new Browser();
  const tab = await browser.open(SET);
  expect([tab.address, tab.notes]).toEqual([SET, [expect.stringMatching(/^A contest/)]]);
  await tab.play((session) => press(session, 'spin'));
  await tab.reload();
  expect([tab.address, tab.actions]).toEqual([SET, ['spin']]);
  const classmate = finish(createSession({ ...tab.session.recording(), disk: tab.session.disk() }));
  expect((await browser.open(challenge(classmate, 'Bo'))).actions).toEqual(['spin']);
});

test('daily=today stays in the address, and a tab left open moves on with the day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 5, 23) });
  onTestFinished(() => vi.useRealTimers());
  const tab = await new Browser().open('?game=wheel&daily=today');
  const shown = () => [tab.address, tab.session.view().descriptor];
  expect(shown()).toEqual(['?game=wheel&daily=today', '2027-01-05']);
  vi.setSystemTime(new Date(2027, 0, 6, 7));
  await tab.do((app) => app.followToday());
  expect(shown()).toEqual(['?game=wheel&daily=today', '2027-01-06']);
  await tab.play((session) => press(session, 'spin'));
  vi.setSystemTime(new Date(2027, 0, 7, 7));
  await tab.do((app) => app.followToday());
  expect(tab.actions).toEqual(['spin']);
  expect((await tab.take('Play today’s')).session.view().descriptor).toBe('2027-01-07');
  expect(tab.entries).toHaveLength(1);
  await tab.do((app) => app.openAddress('?game=wheel&daily=2027-01-08'));
  await expect(tab.app.openAddress('?game=wheel&daily=2027-01-09')).rejects.toThrow(/come back/);
});

test('a watched game has its player’s name on the ST', async () => {
  const theirs = played('wheel');
  const tab = await new Browser().open(linkOf({ ...theirs.recording(), name: 'Iñaki López' }));
  tab.controller.seek(Infinity);
  expect(tab.session.result()).toEqual({ ...theirs.result(), name: 'INAKI' });
});

test('a contest cannot be taken over until it is finished', async () => {
  const tab = await new Browser().open(DAILY);
  await tab.play((session) => press(session, 'spin'));
  const watchAndTakeOver = async (app) => {
    await app.watch(tab.session.recording());
    await tab.controller.takeOver();
  };
  await expect(tab.do(watchAndTakeOver)).rejects.toThrow(/one try/);
  await tab.go(-1);
  await tab.play(finish);
  await tab.do(watchAndTakeOver);
  expect(tab.actions).toEqual([]);
});

test.each([
  [challenge(createSession({ game: 'fruit', seed: 'a' })), /unfinished/],
  ['?game=wheel&daily=2026-02-30', /not a date/],
  ['?game=wheel&daily=2099-01-01', /is for 1 January 2099/],
  [
    challenge(finish(createSession(daily({ game: 'fruit', date: '2099-01-01' })))),
    /come back then/,
  ],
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
  const { run } = tab.controller;
  const query = plainChallengeOf(run);
  expect(query).toBe('?game=wheel&seed=amber-otter-417&file=KIDS.PUZ');
  const { board } = tab.session.view();

  const browser = new Browser();
  const home = await browser.open('?game=wheel');
  await diskOf(home.store).change(() => ({ 'KIDS.PUZ': fileOf(['OTHER']) }));
  for (const address of [`${query}&disk=shipped`, linkOf(challengeOf(run))]) {
    const friend = await browser.open(address);
    if (friend.actions.length === 0)
      await friend.play((session) =>
        press(type(press(session, 'continue', 'players-2'), ['Enter', 'Enter']), 'yes'),
      );
    expect(friend.session.view().board).toEqual(board);
  }
});

test.each([
  ['fruit', 'coin-pound'],
  ['slot', 'bet-1'],
  ['wheel', 'continue'],
])(
  'a %s challenge goes on when it is opened again, and is never the friend’s own game',
  async (game, move) => {
    const sender = await new Browser().open(`?game=${game}`);
    const link = `https://a.test/${linkOf(challengeOf(sender.controller.run))}`;
    const { seed } = sender.controller.run;
    const friend = await new Browser().open();
    await friend.do((app) => openLink(app, `Beat this: ${link}.`));
    await friend.play((session) => press(session, move));
    await friend.do((app) => app.openAddress(`?game=${game}`));
    expect([friend.actions, friend.controller.run.seed === seed]).toEqual([[], false]);
    await friend.do((app) => openLink(app, `(${link})`));
    expect([friend.actions, friend.controller.run.seed]).toEqual([[move], seed]);
  },
);

test('a plain address can be pasted, and a full stop after it is not its seed', async () => {
  const tab = await new Browser().open();
  await tab.do((app) => openLink(app, 'Try https://a.test/?game=fruit&seed=amber-otter-417.'));
  expect(tab.controller.run.seed).toBe('amber-otter-417');
});

test.each([
  ['2027-01-03', 3],
  ['2027-01-04', 3],
  ['2027-01-05', 0],
])(
  'on %s the streak is %d: a day that was begun late, or days early, adds nothing',
  (today, streak) => {
    const days = {
      '2026-12-31': { begun: '2027-01-02', score: 900 },
      '2027-01-01': { begun: '2027-01-01', score: 0 },
      '2027-01-02': { begun: '2027-01-02', score: 500 },
      '2027-01-03': { begun: '2027-01-02', score: 700 },
      '2027-01-04': { begun: '2027-01-04' },
      '2027-01-05': { begun: '2027-01-02', score: 100 },
    };
    expect(tallyOf(days, today)).toEqual({ played: 5, streak, best: 900 });
  },
);
