/** Results and homework, as the page keeps them. */
import { expect, test } from 'vitest';
import { rowsOf as ranked } from '../../src/contests/ranking.ts';
import { linkTo, linkToList, readListLink } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { createSession } from '../../src/index.ts';
import { writeList } from '../../src/puzzles/list.ts';
import { addLists, rowsOf } from '../../src/web/features/lists/library.ts';
import { setHomework } from '../../src/web/features/lists/set-homework.tsx';
import { openFiles, openLink } from '../../src/web/features/open-file/open-files.ts';
import { openResults } from '../../src/web/features/results/results-dialog.tsx';
import { listed } from '../../src/web/features/results/tables.ts';
import { handOver } from '../../src/web/features/results/who-plays.tsx';
import {
  mayShowAnswers,
  renamed,
  withoutResult,
  withoutTable,
} from '../../src/web/store/contests.ts';
import { doHomework, SPANISH } from '../contests/homework.js';
import { played } from '../contests/playing.js';
import { press } from '../support/play.ts';
import { Browser, inDatabase } from './browser.ts';

const PAGE = 'https://a.test/';
const puzzles = SPANISH.slice(0, 2);
const list = { title: 'Semana 3', puzzles };
const rightly = (pace) => (session) => doHomework(session, puzzles, ({ text }) => [text], pace);

async function teacher() {
  const tab = await new Browser().open();
  const [added] = await addLists(tab.store, [{ ...list, rows: rowsOf(list) }]);
  const choices = { hasExactAccents: false, leftOut: [] };
  const set = (seed) => setHomework(tab.store, added.list, choices, seed, PAGE);
  return { tab, set, link: await set('first') };
}

function recordingOf(link, name, pace) {
  const { game, seed, ...options } = Object.fromEntries(new URL(link).searchParams);
  const disk = { 'A.LST': writeList(readListLink(link)) };
  const session = createSession({ game, seed, options: { ...options, file: 'A.LST' }, disk });
  return { ...rightly(pace)(session).recording(), name };
}

const sent = (recording) =>
  linkTo(findGame(recording.game), recording, PAGE, { kind: '#c=', listByFingerprint: true });
const resultOf = (...how) => sent(recordingOf(...how));
const paste = (tab, ...lines) => tab.do((app) => openResults(app, lines.join('\n')));
const homeworkIn = ({ store }) => [...store.results.rows].find(([, row]) => row.list);
const namesIn = (tab) =>
  ranked(homeworkIn(tab)[1].results, 'words').map(({ finish, attempt }) => finish.name + attempt);

/** What Who is playing? offers. */
const question = (tab) => tab.app.dialog.value.props;
const beginAs = (tab, name) => tab.do(() => question(tab).onBegin(name));
const goBackTo = (tab, name) =>
  tab.do((app) => {
    const { launch, players } = question(tab);
    return app.open({ ...launch, ...players.find((each) => each.name === name).launch });
  });

test('one paste fills the table of each contest in it', async () => {
  const { tab, set, link } = await teacher();
  const other = await set('second');
  const daily = sent({ ...played('fruit').recording(), name: 'Mum' });
  await paste(
    tab,
    resultOf(link, 'Ana', 1),
    daily,
    resultOf(other, 'Bo', 2),
    resultOf(link, 'Cy', 3),
  );
  expect(tab.notes).toEqual(['Added 4 results to 3 contests.']);
  await tab.reload();
  expect(
    listed(await tab.store.results.load()).map(({ title, details }) => [title, details[0]]),
  ).toEqual([
    ['Daily 30 spins, week of 21 December', '1'],
    ['Semana 3', '1'],
    ['Semana 3', '2'],
  ]);
});

test('a game counts once however it comes, the same moves by two count twice, and a second try is marked', async () => {
  const { tab, link } = await teacher();
  const ana = recordingOf(link, 'Ana', 100);
  await paste(tab, sent(ana), sent({ ...ana, name: 'Copycat' }), resultOf(link, 'Bo', 101));
  await tab.do((app) => openFiles(app, [new File([JSON.stringify(ana)], 'ana.json')]));
  await tab.do((app) => openLink(app, resultOf(link, 'ANA', 102)));
  expect([tab.kind, namesIn(tab)]).toEqual(['chooser', ['Ana1', 'Bo1', 'ANA2']]);
});

test('the same chat again leaves a new name, and brings back no removed row unasked', async () => {
  const { tab, link } = await teacher();
  const chat = [resultOf(link, 'xX_ana', 1), resultOf(link, 'Joke', 2)];
  await paste(tab, ...chat);
  const [key, { results }] = homeworkIn(tab);
  const [ana, joke] = results.map(({ finish }) => finish.identity);
  await tab.store.results.update(key, (row) => withoutResult(renamed(row, ana, 'Ana'), joke));
  await paste(tab, ...chat);
  expect(namesIn(tab)).toEqual(['Ana1']);
  expect(namesIn(await tab.take('Put back'))).toEqual(['Ana1', 'Joke1']);
});

test('a chat that has the homework’s link can be read elsewhere, but not its answers', async () => {
  const { link } = await teacher();
  const ana = recordingOf(link, 'Ana', 1);
  const tab = await new Browser().open();
  await expect(tab.app.watch(ana)).rejects.toThrow(/would show the answers/);
  await paste(tab, link, sent(ana));
  expect([namesIn(tab), mayShowAnswers(homeworkIn(tab)[1])]).toEqual([['Ana1'], false]);
  await expect(tab.app.watch(ana)).rejects.toThrow(/would show the answers/);
  expect(tab.store.lists.rows.size).toBe(0);
});

test('on a shared computer each has their own game, and one who gives up holds back nobody after them', async () => {
  const { link } = await teacher();
  const address = link.replace(PAGE, '');
  const browser = new Browser();
  const arrive = () => browser.open(address);
  const first = await beginAs(await arrive(), 'Bo');
  await first.play((session) => press(session, 'spin'));
  expect(first.address).toBe(address);

  const second = await beginAs(await arrive(), 'Ana');
  expect(second.actions).toEqual([]);
  await second.play(rightly(1));
  const ana = second.session.recording();
  await second.do((app) => app.watch(ana));

  const again = await goBackTo(await arrive(), 'Bo');
  expect(again.actions).toEqual(['spin']);
  await expect(again.app.watch(ana)).rejects.toThrow(/would show the answers/);

  await inDatabase((database) => database.clear('sessions'));
  const later = await goBackTo(await arrive(), 'Ana');
  expect([later.session.result().score, namesIn(later)]).toEqual([1000, ['Ana1']]);
  expect(question(await arrive()).players.map(({ name }) => name)).toEqual(['Ana']);
});

test('the next pupil sees no answers before playing, and lands in no other’s game once the table is deleted', async () => {
  const address = (await teacher()).link.replace(PAGE, '');
  const browser = new Browser();
  const first = await beginAs(await browser.open(address), 'Ana');
  await first.play(rightly(1));
  const showsAnswers = (tab) => mayShowAnswers(homeworkIn(tab)[1]);
  expect(showsAnswers(first)).toBe(true);
  first.close();

  const next = await browser.open(address);
  expect(showsAnswers(next)).toBe(false);
  expect(showsAnswers(await goBackTo(next, 'Ana'))).toBe(true);

  await next.store.results.update(homeworkIn(next)[0], withoutTable);
  expect(listed(next.store.results.rows)).toEqual([]);
  const last = await browser.open(address);
  expect([last.kind, question(last).players[0].name]).toEqual(['chooser', 'Ana']);
});

test('an older contest link deals at once, and asks who is playing only once it has been handed on', async () => {
  const query = '?game=wheel&seed=class&rules=friendly&players=PLAYER&rounds=all&lives=5';
  const address = linkToList(writeList(list), PAGE + query).replace(PAGE, '');
  const browser = new Browser();
  const tab = await browser.open(address);
  await tab.play(rightly(1));
  await tab.do(async (app) => {
    await tab.controller.contest.namePlayer(tab.controller.journal.id, 'Ana');
    await handOver(app, tab.controller);
  });
  await beginAs(tab, 'Bo');
  expect([tab.actions, tab.session.view().players[0].name]).toEqual([[], 'BO']);
  expect(question(await browser.open(address)).players).toMatchObject([
    { name: 'Ana', isFinished: true },
    { name: 'Bo', isFinished: false },
  ]);
});
