/** The user's lists, and the games that are dealt from them. */
import { expect, test } from 'vitest';
import { addLists, changeList, labelled, rowsOf } from '../../src/web/features/lists/library.ts';
import { diskOf } from '../../src/web/games/wheel/disk.ts';
import { disksFrom } from '../released/freezing/disks.js';
import { press } from '../support/play.ts';
import { Browser } from './browser.ts';

const listOf = (title, ...words) => ({
  title,
  rows: rowsOf({ puzzles: words.map((text) => ({ text })) }),
});
const playing = (file) => `?game=wheel&rules=friendly&players=A&rounds=all&file=${file}`;
const board = ({ session }) => (session.settle(), session.view().board.join('').trim());

test('a thousand lists are kept beside a full floppy, and any of them is dealt', async () => {
  const tab = await new Browser().open('?game=wheel');
  await diskOf(tab.store).change((files) => disksFrom(files)['no more files']);
  const words = (number) =>
    Array.from({ length: 20 }, (_, word) => `${'A'.repeat(1 + (number % 9))} ${word}`);
  const lists = Array.from({ length: 1000 }, (_, number) =>
    listOf('Week', ...words(number), `B ${number}`),
  );
  const added = await addLists(tab.store, lists);
  await tab.reload();
  expect(new Set([...tab.store.lists.rows.values()].map(({ file }) => file)).size).toBe(1000);
  for (const { list } of [added[0], added[999]]) {
    await tab.do((app) => app.openAddress(playing(list.file)));
    expect([tab.controller.run.dealt().file, tab.notes]).toEqual([list.file, []]);
  }
  // The selector has the latest.
  const offered = Object.keys(tab.session.disk()).filter((name) => name.endsWith('.LST'));
  expect(offered.sort()).toEqual(
    added
      .slice(-112)
      .map(({ list }) => list.file)
      .sort(),
  );
});

test('a list that storage refuses is said to be unsaved, and is stored once there is room', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  browser.isFull = true;
  const [{ list }] = await addLists(tab.store, [listOf('Pets', 'CAT')]);
  await changeList(tab.store, list, () => listOf('Pets', 'CAT', '猫'));
  expect(tab.notes).toEqual([expect.stringContaining('storage is full')]);
  browser.isFull = false;
  await browser.settle();
  await tab.reload();
  expect((await tab.store.lists.get(list.id)).rows).toEqual(listOf('', 'CAT', '猫').rows);
});

test('a later list of the same title has none of a deleted one’s rows, and comes second when that is put back', async () => {
  const { store } = await new Browser().open();
  const [{ list }] = await addLists(store, [listOf('Pets', 'CAT', '猫')]);
  await store.lists.update(list.id, () => undefined);
  await addLists(store, [listOf('Pets', 'DOG')]);
  await addLists(store, [list]);
  expect(
    labelled(store.lists.rows).map(({ label, rows, file }) => [label, rows.length, file]),
  ).toEqual([
    ['Pets', 1, 'PETS.LST'],
    ['Pets (2)', 2, 'PETS2.LST'],
  ]);
});

test('a correction reaches a game not yet begun, and is offered to one under way, once', async () => {
  const tab = await new Browser().open();
  const [{ list }] = await addLists(tab.store, [listOf('Pets', 'KATT')]);
  const correct = (word) =>
    tab.do(({ store }) => changeList(store, list, () => listOf('Pets', word)));
  await tab.do((app) => app.openAddress(playing(list.file)));
  await correct('CATTY');
  expect([board(tab), tab.notes]).toEqual(['_____', []]);

  await tab.play((session) => press(session, 'spin'));
  await correct('CAT');
  expect([board(tab), tab.notes]).toEqual(['_____', [expect.stringMatching(/have changed/)]]);
  await tab.do(({ notes }) => notes.dismiss(notes.shown.value[0]));
  await tab.do(({ store }) => store.lists.load());
  expect(tab.notes).toEqual([]);
  await tab.reload();
  await tab.take('Start again with them');
  expect([board(tab), tab.notes]).toEqual(['___', []]);
});
