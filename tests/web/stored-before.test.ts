/** Storage as each release left it, and storage that is damaged. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { savedDisk } from '../../src/web/games/wheel/disk/arrivals.ts';
import { diskOf } from '../../src/web/games/wheel/disk/rules.ts';
import { paperOf } from '../../src/web/games/wheel/paper.ts';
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
        expect(tab.session.recording()).toMatchObject({ seed, moves: { length: moves } });
        expect(press(tab.session).view()).toMatchObject(view);
        expect(tab.notes).toEqual([]);
        await tab.reload();
      }
    },
  );

  test('the settings, the disk and the list of games are whole', async () => {
    const { app, store } = await (await browserOf(release)).open('?game=wheel&seed=new');
    const [, settings] = frozenJson(release, 'storage.json').stores.settings.find(
      ([key]) => key === 'page',
    );
    expect(app.settings.value).toMatchObject(settings);
    expect(await digestsOf(diskOf(app).files)).toEqual(disk);
    expect(await store.sessions.list()).toHaveLength(sessions.length + 1);
  });

  test('what a game printed is on the paper, once', async () => {
    const tab = await (await browserOf(release)).open('?game=wheel');
    await tab.reload();
    await paperOf(tab.app).load();
    expect(paperOf(tab.app).value.text).toBe(tab.session.view().paper);
    expect(tab.session.view().paper).toContain('FINAL STANDINGS');
  });

  test('a saved disk is whole', async () => {
    const zip = new File([readFileSync(frozenPath(release, 'disk-a.zip'))], 'disk-a.zip');
    const files = (await savedDisk(zip)).map(({ name, bytes }) => [name, bytes]);
    expect(await digestsOf(Object.fromEntries(files))).toEqual(disk);
  });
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
    expect(
      await inDatabase((database) => database.get('settings', ['set aside', store, key])),
    ).toEqual(value);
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
