import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../src/index.ts';
import { backupOf } from '../../src/web/features/backup/save.ts';
import { addLists, changeList, rowsOf } from '../../src/web/features/lists/library.ts';
import { openFiles } from '../../src/web/features/open-file/open-files.ts';
import { GOOD } from '../support/bad-recordings.ts';
import { linkTo } from '../support/links.ts';
import { choose } from '../support/play.ts';
import { Browser } from './browser.ts';

const fragmentOf = (recording) => new URL(linkTo(recording, 'https://example.org/')).hash;

const ADDRESSES = [
  '',
  '?game=fruit',
  '?game=slot',
  '?game=slot&rules=fixed',
  '?game=slot&seed=same',
  '?game=wheel&start=shell',
  '?game=wheel&rivals=easy&file=KIDS.PUZ',
  fragmentOf(JSON.parse(GOOD)),
  fragmentOf(createSession({ game: 'wheel', seed: 'friend' }).recording()),
];

const pick = (list, number) => list[number % list.length];
const canPlay = (tab) => tab.kind === 'playing' && !tab.controller.hasMoved.value;

function play(tab, number) {
  if (!canPlay(tab)) return undefined;
  return tab.play((session) => {
    // Now and then enough to fill more than one page.
    for (let move = 0; move < (number % 7 === 0 ? 40 : 3); move++) {
      session.settle();
      choose(session, number + move * 31);
    }
  });
}

const newRow = ({ browser }, number) =>
  // Every third cannot be played.
  rowsOf({ puzzles: [{ text: `${number % 3 ? 'WORD' : '猫'} ${++browser.rowCount}` }] });
const anyList = async ({ store }, number) => pick([...(await store.lists.load()).values()], number);
const textsOf = (lists) => [...lists].flatMap(({ rows }) => rows.map(({ text }) => text));

/** These return the texts of the rows that they added. */
const LIST_STEPS = {
  async newList(tab, number) {
    const list = { title: `List ${number % 2}`, rows: newRow(tab, number) };
    await addLists(tab.store, [list]);
    return textsOf([list]);
  },
  async editList(tab, number) {
    const [list, added] = [await anyList(tab, number), newRow(tab, number)];
    if (!list) return LIST_STEPS.newList(tab, number);
    await changeList(tab.store, list, ({ rows }) => ({ rows: [...rows, ...added] }));
    return textsOf([{ rows: added }]);
  },
  async deleteList(tab, number) {
    const list = await anyList(tab, number);
    if (!list) return [];
    await tab.store.lists.update(list.id, () => undefined);
    // If storage is full, it goes later, with whatever another tab has added to it by then.
    tab.browser.deleted.add(list.id);
    const isUndone = number % 2 === 0;
    return isUndone ? textsOf((await addLists(tab.store, [list])).map((each) => each.list)) : [];
  },
  async saveEverything({ browser, store }) {
    browser.backup = await backupOf(store);
    return [];
  },
  async restore(tab) {
    const backup = (tab.browser.backup ??= await backupOf(tab.store));
    await openFiles(tab.app, [new File([JSON.stringify(backup)], 'backup.json')]);
    return textsOf(backup.lists);
  },
};

const STEPS = {
  ...LIST_STEPS,
  play,
  playOn: play,
  playMore: play,
  back: (tab) => tab.go(-1),
  forward: (tab) => tab.go(1),
  reload: (tab) => tab.reload(),
  open: (tab, number) => tab.do((app) => app.openAddress(pick(ADDRESSES, number))),
  newGame: (tab, number) => tab.newGame(pick(['fruit', 'slot', 'wheel'], number)),
  undo: (tab) => canPlay(tab) && tab.do(() => tab.controller.undo()),
  takeOver: (tab) => tab.kind === 'watching' && tab.do(() => tab.controller.takeOver()),
  async recent(tab, number) {
    const session = pick(await tab.store.sessions.list(), number);
    if (session) await tab.do((app) => app.resume(session));
  },
  hurry: (tab, number) =>
    tab.do((app) =>
      Promise.all([
        app.openAddress(pick(ADDRESSES, number)),
        app.openAddress(pick(ADDRESSES, number >> 4)),
      ]),
    ),
  secondTab: ({ browser }, number) => browser.open(pick(ADDRESSES, number)),
  sameAgain: ({ browser, address }) => browser.open(address),
  close: (tab) => tab.browser.tabs.length > 1 && tab.close(),
  fill: ({ browser }) => (browser.isFull = !browser.isFull),
  deafen: ({ browser }) => (browser.isDeaf = !browser.isDeaf),
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(2), fc.nat(9999)), {
  maxLength: 30,
  size: 'max',
});

test('wherever a player goes, no move or row of a list that was shown as saved is lost', async () => {
  const seen = { copies: 0, moves: 0, rows: 0, failures: 0 };
  const walk = async (steps) => {
    const browser = new Browser();
    Object.assign(browser, { rowCount: 0, deleted: new Set() });
    await browser.open('?game=fruit');
    /** The id of the list of each row that was added with no warning. */
    const savedRows = new Map();
    /** For each session, its moves when a tab last showed it with no warning. */
    const saved = new Map();
    for (const [name, which, number] of steps) {
      const tab = pick(browser.tabs, which);
      const before = canPlay(tab) && tab.controller.journal.id;
      const added = await STEPS[name](tab, number);
      if (name in LIST_STEPS) {
        await browser.settle();
        const listWith = (text) =>
          [...tab.store.lists.rows.values()].findLast((list) => textsOf([list]).includes(text));
        if (name === 'deleteList' && !tab.store.hasFailed && added.length > 0)
          browser.deleted.delete(listWith(added[0]).id);
        if (!tab.store.hasFailed) for (const text of added) savedRows.set(text, listWith(text).id);
      }
      if (!browser.tabs.includes(tab) || !canPlay(tab)) continue;
      const { id, run } = tab.controller.journal;
      const isEdit = /^(play|undo)/.test(name);
      const history = (moves) => `${run.seed}:${moves.map((move) => `${move};`).join('')}`;
      if (tab.app.hasStorageFailed.value) seen.failures++;
      else if (isEdit) saved.set(id, history(run.moves));
      if (name === 'undo' && tab.app.hasStorageFailed.value) saved.delete(id);
      if (isEdit && id !== before) seen.copies++;
      const isOpened = ['back', 'forward', 'reload', 'recent'].includes(name) && id !== before;
      if (isOpened) expect(history(run.moves).startsWith(saved.get(id) ?? '')).toBe(true);
    }
    browser.isFull = false;
    for (const tab of [...browser.tabs]) tab.close();
    const { store } = await browser.open();
    const kept = textsOf((await store.lists.load()).values());
    for (const [text, id] of savedRows) if (!browser.deleted.has(id)) expect(kept).toContain(text);
    seen.rows += kept.length;
    for (const [id, moves] of saved) {
      const { seed, moves: stored } = await store.sessions.recordingOf(id);
      expect(`${seed}:${stored.map((move) => `${move};`).join('')}`.slice(0, moves.length)).toBe(
        moves,
      );
      seen.moves += stored.length;
    }
  };
  await fc.assert(fc.asyncProperty(steps, walk), { numRuns: Number(process.env.WALKS ?? 60) });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
