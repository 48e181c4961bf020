/** Storage as each release left it, and storage that is damaged. */
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { ownResult } from '../../src/web/store/contests.ts';
import { labelled } from '../../src/web/features/lists/library.ts';
import { listSettingsOf } from '../../src/web/features/lists/settings.ts';
import { planOf } from '../../src/web/features/new-game/play-modes.ts';
import { daysOf, tallyOf } from '../../src/web/features/results/daily-history.ts';
import { playablePart } from '../../src/web/games/wheel/lists.ts';
import { playerOf } from '../../src/web/session/contest.ts';
import { savedDisk } from '../../src/web/features/disk/incoming-files.ts';
import { diskOf, WHEEL_DISK } from '../../src/web/games/wheel/disk.ts';
import { paperOf } from '../../src/web/features/printer/paper.ts';
import { frozenJson, frozenPath, RELEASES } from '../released/frozen.js';
import { digestsOf } from '../released/outcome.js';
import { restoreStorage } from '../released/storage.js';
import { press } from '../support/play.ts';
import { Browser, inDatabase } from './browser.ts';

async function browserOf(release) {
  const browser = new Browser();
  await restoreStorage(frozenJson(release, 'storage.json'));
  return browser;
}

describe.each(RELEASES)('from %s', (release) => {
  const { sessions, disk } = frozenJson(release, 'contents.json');

  test.each(sessions)(
    '$name opens at its address, and again after that',
    async ({ address, seed, moves, view }) => {
      const tab = await (await browserOf(release)).open(address);
      for (let visit = 0; visit < 2; visit++) {
        // An editor goes on as a new session, on the disk as it now is.
        if (view.screen !== 'edit') expect(tab.actions).toHaveLength(moves);
        expect(tab.session.recording().seed).toBe(seed);
        expect(press(tab.session).view()).toMatchObject(view);
        expect(tab.notes).toEqual([]);
        await tab.reload();
      }
      const rows = await tab.store.sessions.list();
      expect(rows.filter((row) => row.heading.seed === seed).map((row) => row.moves)).toContain(
        moves,
      );
    },
  );

  test('the settings, the disk and the list of games are whole', async () => {
    const { app, store } = await (await browserOf(release)).open('?game=wheel&seed=new');
    const [, settings] = frozenJson(release, 'storage.json').stores.settings.find(
      ([key]) => key === 'page',
    );
    expect(app.settings.value).toMatchObject(settings);
    expect(await digestsOf(WHEEL_DISK.files(store))).toEqual(disk);
    expect(await store.sessions.list()).toHaveLength(sessions.length + 1);
  });

  test('what a game printed is on the paper, once', async () => {
    const tab = await (await browserOf(release)).open();
    const { text } = (await paperOf(tab.store).load()).value;
    await tab.do((app) => app.openAddress('?game=wheel'));
    await tab.reload();
    expect((await paperOf(tab.store).load()).value.text).toBe(text);
    expect([text, text.includes('FINAL STANDINGS')]).toEqual([tab.session.view().paper, true]);
  });

  test('a saved disk is whole', async () => {
    const zip = new File([readFileSync(frozenPath(release, 'disk-a.zip'))], 'disk-a.zip');
    const files = (await savedDisk(zip)).map(({ name, bytes }) => [name, bytes]);
    expect(await digestsOf(Object.fromEntries(files))).toEqual(disk);
  });
});

describe('c9a26a0’s', () => {
  const contents = frozenJson('c9a26a0', 'contents.json');
  const open = async (address) => (await browserOf('c9a26a0')).open(address);

  test('lists leave the disk, with their unmended rows in place and their contests', async () => {
    const { store } = await open('?game=wheel&seed=new');
    const lists = labelled(store.lists.rows);
    expect(lists.map(({ label }) => label).slice(0, 2)).toEqual(['Birds', 'Birds (2)']);
    expect(lists.map(({ file }) => file)).toEqual(contents.lists.map(({ file }) => file));
    for (const [index, { title, puzzles, unfinished, contestSeed }] of contents.lists.entries()) {
      expect(playablePart(lists[index])).toEqual({ title, puzzles });
      expect(lists[index].contestSeed ?? null).toBe(contestSeed);
      for (const { at, ...row } of unfinished) expect(lists[index].rows[at]).toEqual(row);
    }
    expect(Object.keys(diskOf(store).files).join()).not.toContain('.LST');
    const { draft, hidesAnswers } = contents;
    expect((await listSettingsOf(store).load()).value).toMatchObject({
      hidesAnswers,
      draft: { text: draft.text, title: draft.title },
    });
  });

  test('streaks, name and way to play are whole', async () => {
    const { store } = await open();
    for (const [game, { days, ...tally }] of Object.entries(contents.days)) {
      expect(await daysOf(store, game)).toEqual(days);
      expect(tallyOf(days, contents.today)).toEqual(tally);
    }
    expect((await playerOf(store).load()).value.name).toBe(contents.player);
    expect((await planOf(store).load()).value).toEqual(contents.waysToPlay);
  });

  test('results are whole, and each session of a contest finds them', async () => {
    const tab = await open();
    const scoreOf = ({ recording, finish }) => ({
      name: recording.name ?? null,
      score: finish.score,
    });
    expect((await tab.store.results.load()).size).toBe(contents.contests.length);
    for (const { game, id, contest } of contents.sessions.filter((each) => each.contest)) {
      await tab.do((app) => app.openAddress(`?game=${game}#s=${id}`));
      const row = await tab.controller.contest.load();
      const own = ownResult(row);
      const others = row.results.filter((result) => result !== own);
      const { key, ...expected } = contents.contests.find(
        (each) => each.key === `contest ${game} ${contest}`,
      ) ?? { own: null, theirs: [], handedOn: {} };
      const found = { own: own ? scoreOf(own) : null, theirs: others.map(scoreOf) };
      expect({ ...found, handedOn: row.players }, key).toEqual(expected);
      const named = others
        .filter(({ session }) => session)
        .map((each) => [each.session, each.finish.name]);
      expect(Object.fromEntries(named)).toEqual(expected.handedOn);
    }
  });

  test('link to a contest leads to the try that was under way', async () => {
    const { link } = frozenJson('c9a26a0', 'addresses.json').find(
      (each) => each.contest === 'class',
    );
    const { search, hash } = new URL(link);
    const third = contents.sessions.find(({ name }) => name.startsWith('a third pupil'));
    expect((await open(search + hash)).controller.journal.id).toBe(third.id);
  });
});

test('an older tab that blocks the upgrade is asked to close, and then the page carries on', async () => {
  const browser = await browserOf('c9a26a0');
  const older = await openDB('reels-and-wheels', 1);
  const opening = browser.open('?game=fruit&seed=earlier');
  const [tab] = browser.tabs;
  await vi.waitFor(() =>
    expect(tab.notes).toEqual([expect.stringMatching(/older version. Close/)]),
  );
  older.close();
  await opening;
  expect([tab.actions.length, tab.notes]).toEqual([11, []]);
});

test.each([
  ['sessions', 'bad', { id: 'bad', moves: 3, savedAt: 9e12 }, /stored game was damaged/],
  ['sessions', 7, null, /stored game was damaged/],
  ['settings', 'page', { volume: 0.35, displays: null }, /settings were damaged/],
  ['settings', 'page', { volume: 0.35, displays: { wheel: 'vhs' } }, /settings were damaged/],
  ['settings', 'page', 'loud', /settings were damaged/],
  ['disk', 'BAD.PUZ', 'text', /file on disk A: was damaged/],
  ['disk', 'no name', new Uint8Array(1), /file on disk A: was damaged/],
])(
  'a bad row in %s (%#) is set aside, with one note, and the rest opens',
  async (store, key, value, says) => {
    const browser = await browserOf(RELEASES[0]);
    await inDatabase((database) => database.put(store, value, key));
    const tab = await browser.open('?game=wheel');
    expect([tab.actions.length, tab.notes]).toEqual([136, [expect.stringMatching(says)]]);
    expect(tab.app.settings.value.volume).toBe(value === 'loud' ? 0.7 : 0.35);
    expect(await inDatabase((database) => database.get('damaged', [store, key]))).toEqual(value);
    await tab.reload();
    expect(tab.notes).toEqual([]);
  },
);

test.each([
  ['startingDisks', (id) => id, 'junk'],
  ['moves', (id) => [id, 0], Array(32).fill([0, 'start', 0])],
  ['moves', (id) => [id, 0], Array(32).fill(null)],
])(
  'a game whose %s are damaged (%#) is left, and a new one begins',
  async (store, keyOf, value) => {
    const browser = await browserOf(RELEASES[0]);
    const { id } = (await (await browser.open('?game=wheel')).store.sessions.list())[0];
    browser.tabs[0].close();
    await inDatabase((database) => database.put(store, value, keyOf(id)));
    const tab = await browser.open('?game=wheel');
    expect([tab.actions, tab.notes]).toEqual([
      [],
      [expect.stringContaining('could not be resumed')],
    ]);
  },
);
