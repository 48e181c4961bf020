/** Save everything, and Restore. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backupOf } from '../../src/web/features/backup/save.ts';
import { changeList, labelled } from '../../src/web/features/lists/library.ts';
import { openFiles } from '../../src/web/features/open-file/open-files.ts';
import { frozenJson, RELEASES } from '../released/frozen.js';
import { restoreStorage } from '../released/storage.js';
import { Browser } from './browser.ts';
import { released } from './disk-files.ts';

async function tabOf(release) {
  const browser = new Browser();
  if (release) await restoreStorage(frozenJson(release, 'storage.json'));
  return browser.open();
}

/** In an order of its own, and without the mark that a session came from a backup. */
async function everythingIn({ store }) {
  const backup = JSON.parse(JSON.stringify(await backupOf(store)));
  for (const { row } of backup.sessions) delete row.isRestored;
  backup.lists.sort((a, b) => a.file.localeCompare(b.file));
  return backup;
}

async function restore(tab, content, name = 'backup (1).json') {
  await tab.do((app) => openFiles(app, [new File([content], name)]));
  return tab.notes.at(-1);
}

describe.each(RELEASES)('all that %s stored', (release) => {
  test('is the same in an empty browser, and restoring twice changes nothing', async () => {
    const saved = await everythingIn(await tabOf(release));
    const tab = await tabOf();
    // A shipped file that was removed there is not removed here.
    const expected = { ...saved, disk: { ...(await everythingIn(tab)).disk, ...saved.disk } };
    expect(await restore(tab, JSON.stringify(saved))).toMatch(/^Restored .*\d+ games/);
    await tab.reload();
    expect(await everythingIn(tab)).toEqual(expected);
    expect(await restore(tab, JSON.stringify(saved))).toMatch(/is here already/);
    expect(await everythingIn(tab)).toEqual(expected);
  });

  test('can be played on there', async () => {
    const saved = await everythingIn(await tabOf(release));
    const tab = await tabOf();
    await restore(tab, `\ufeff${JSON.stringify(saved, null, 2).replaceAll('\n', '\r\n')}`);
    for (const { address, view } of frozenJson(release, 'contents.json').sessions.toReversed()) {
      await tab.do((app) => app.openAddress(address));
      tab.session.settle();
      expect(tab.session.view(), address).toMatchObject(view);
    }
  });
});

test.each(['backup', 'zip'])(
  'an older %s leaves a list its title, and comes in after it',
  async (form) => {
    const tab = await tabOf('c9a26a0');
    const older =
      form === 'zip' ? released('disk-a.zip', 'c9a26a0') : JSON.stringify(await everythingIn(tab));
    const spanish = () =>
      labelled(tab.store.lists.rows).filter(({ title }) => title === 'Español 3');
    await tab.store.lists.load();
    const [list] = spanish();
    await changeList(tab.store, list, ({ rows }) => ({ rows: rows.slice(1) }));
    for (let time = 0; time < 2; time++) {
      await restore(tab, older, `older.${form}`);
      expect(tab.store.lists.rows.size).toBe(5);
      expect(spanish().map(({ label, id }) => [label, id === list.id])).toEqual([
        ['Español 3', true],
        ['Español 3 (2)', false],
      ]);
    }
  },
);

test('a backup that is cut short, damaged or newer gets a sentence, and changes nothing', async () => {
  const saved = await everythingIn(await tabOf('c9a26a0'));
  const text = JSON.stringify(saved);
  const tab = await tabOf();
  const before = await everythingIn(tab);
  const cuts = fc.sample(fc.integer({ min: 50, max: text.length - 1 }), { seed: 1, numRuns: 10 });
  const bad = [
    ...cuts.map((end) => [text.slice(0, end), /cut short/]),
    [text.replace(/"begun":"[^"]*"/, '"begun":"27/12/2026"'), /damaged in its "days"/],
    [text.replace('"wheel 2026-12-27"', '"wheel 27.12.2026"'), /damaged in its "days"/],
    [text.replace('"wheel daily 2026-12-27"', '"wheel daily 27 Dec"'), /damaged in its "results"/],
    [JSON.stringify({ ...saved, version: 2 }), /newer version/],
    [JSON.stringify({ ...saved, lists: [{}] }), /damaged in its "lists"/],
    [
      JSON.stringify({ ...saved, disk: { 'A.PZ': { size: 9, data: '?' } } }),
      /damaged in its "disk"/,
    ],
    [
      JSON.stringify({ ...saved, sessions: [{ ...saved.sessions[0], recording: {} }] }),
      /recording/,
    ],
  ];
  for (const [content, says] of bad) expect(await restore(tab, content)).toMatch(says);
  expect(await everythingIn(tab)).toEqual(before);
});

test('a backup that an editor has sorted and indented is still one', async () => {
  const saved = await everythingIn(await tabOf('c9a26a0'));
  const sorted = Object.fromEntries(Object.entries(saved).sort(([a], [b]) => a.localeCompare(b)));
  expect(await restore(await tabOf(), JSON.stringify(sorted, null, 2))).toMatch(/^Restored/);
});
