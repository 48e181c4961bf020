import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo } from '../support/links.ts';
import { createSession } from '../../src/index.ts';
import { GOOD } from '../support/bad-recordings.ts';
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
const canPlay = (tab) => tab.showing.kind === 'playing' && !tab.app.hasMoved.value;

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

const STEPS = {
  play,
  playOn: play,
  playMore: play,
  back: (tab) => tab.go(-1),
  forward: (tab) => tab.go(1),
  reload: (tab) => tab.reload(),
  open: (tab, number) => tab.do((navigation) => navigation.open(pick(ADDRESSES, number))),
  newGame: (tab, number) =>
    tab.do((navigation) => navigation.newGame(pick(['fruit', 'slot', 'wheel'], number))),
  undo: (tab) => tab.do((navigation) => navigation.undo()),
  takeOver: (tab) =>
    tab.showing.kind === 'watching' && tab.do((navigation) => navigation.takeOver(tab.showing)),
  async recent(tab, number) {
    const session = pick(await tab.store.sessions.list(), number);
    if (session) await tab.do((navigation) => navigation.continue(session));
  },
  hurry: (tab, number) =>
    tab.do((navigation) =>
      Promise.all([
        navigation.open(pick(ADDRESSES, number)),
        navigation.open(pick(ADDRESSES, number >> 4)),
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

test('wherever a player wanders, no move that was shown as saved is lost', async () => {
  const seen = { copies: 0, moves: 0, failures: 0 };
  const wander = async (steps) => {
    const browser = new Browser();
    await browser.open('?game=fruit');
    /** For each session, its moves when a tab last showed it with no warning. */
    const saved = new Map();
    for (const [name, which, number] of steps) {
      const tab = pick(browser.tabs, which);
      const before = canPlay(tab) && tab.showing.journal.id;
      await STEPS[name](tab, number);
      if (!browser.tabs.includes(tab) || !canPlay(tab)) continue;
      const { id, run } = tab.showing.journal;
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
    for (const [id, moves] of saved) {
      const { seed, moves: stored } = await store.sessions.recordingOf(id);
      expect(`${seed}:${stored.map((move) => `${move};`).join('')}`.slice(0, moves.length)).toBe(
        moves,
      );
      seen.moves += stored.length;
    }
  };
  await fc.assert(fc.asyncProperty(steps, wander), { numRuns: Number(process.env.WANDERS ?? 60) });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
