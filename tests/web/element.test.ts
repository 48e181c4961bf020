/** What the element makes of its attributes, and how a page's elements share their WebGL contexts. */
import { describe, expect, test, vi } from 'vitest';
import { linkToList } from '../../src/formats/link.ts';
import { createSession, daily } from '../../src/index.ts';
import { writeList } from '../../src/puzzles/list.ts';
import { State } from '../../src/web/element/state.ts';
import { WebGlQuota } from '../../src/web/element/webgl-quota.ts';
import { DATE, finish, played } from '../contests/playing.js';
import { GOOD } from '../support/bad-recordings.ts';
import { linkTo } from '../support/links.ts';
import { Browser } from './browser.ts';

const PAGE = 'https://example.org/games/';

async function element(attributes) {
  const results = [];
  const state = new State({
    attribute: (name) => attributes[name],
    onResult: (result) => results.push(result),
    siteUrl: PAGE,
  });
  state.isOnScreen.value = true;
  await state.followAttributes();
  return {
    state,
    results,
    get session() {
      return state.controller.value?.session;
    },
    get note() {
      return state.notes.shown.value.at(-1);
    },
    set: (changes) => (Object.assign(attributes, changes), state.followAttributes()),
  };
}

test('a game that Start again ended can be had back, even after a double click', async () => {
  const fruit = await element({ game: 'fruit' });
  fruit.session.press('coin-pound');
  await fruit.state.newGame();
  await fruit.state.newGame();
  fruit.note.action.run();
  expect(fruit.session.recording().moves).toHaveLength(1);
});

describe('the attributes', () => {
  test('take a challenge’s plain address as a recording', async () => {
    const { session } = await element({ recording: `${PAGE}?game=fruit&seed=demo&games=3` });
    expect(session.recording()).toMatchObject({ seed: 'demo', options: { games: '3' } });
  });

  test('start another recording, though the last was paused', async () => {
    const { state, set } = await element({ recording: linkTo(JSON.parse(GOOD), PAGE) });
    state.controller.value.playOrPause();
    await set({ recording: linkTo(played('fruit').recording(), PAGE) });
    expect(state.controller.value.paused.value).toBe(false);
  });

  test.each([
    [{}, 'Give this element a game'],
    [{ game: 'slot', rules: 'fair' }, 'Unknown rules "fair"; choose from original, fixed.'],
    [{ game: 'wheel', file: 'MINE.PUZ' }, 'Unknown file "MINE.PUZ"'],
    [{ game: 'wheel', disk: 'mine' }, 'Unknown disk "mine"'],
    [{ game: 'slot', daily: DATE }, 'Slot Machine has no daily game.'],
    [{ game: 'fruit', daily: 'soon' }, '"soon" is not a date'],
    [{ recording: '#r=AAAA' }, 'The link is cut short or damaged'],
    [{ recording: 'data:,<html>' }, 'The file is not a recording'],
    [{ recording: 'no address' }, 'The recording "no address" could not be fetched'],
    [{ recording: linkTo({ ...JSON.parse(GOOD), seed: 'other' }, PAGE) }, 'diverges at move'],
  ])('%#: a wrong one gives a sentence and no game', async (attributes, sentence) => {
    const { state, session } = await element(attributes);
    expect(state.fault.value).toContain(sentence);
    expect(session).toBeUndefined();
  });

  test.each(['wheel', 'fruit'])('deal the library’s daily %s', async (game) => {
    const { session } = await element({ game, daily: DATE });
    expect(session.recording()).toEqual(createSession(daily({ game, date: DATE })).recording());
  });

  test('deal afresh only when one that decides the game changes, and then not off screen', async () => {
    const slot = await element({ game: 'slot', seed: 'one' });
    const { session, state } = slot;
    await slot.set({ class: 'wide', games: '3', display: 'blurred' });
    expect(state.displayFault.value).toContain('Unknown display "blurred"');
    await slot.set({ display: 'sharp' });
    expect(state.displayFault.value).toBeUndefined();
    expect(slot.session).toBe(session);

    state.isOnScreen.value = false;
    await slot.set({ machine: 'zx81' });
    expect(slot.session).toBeUndefined();
    state.isOnScreen.value = true;
    await slot.set({});
    expect(slot.session.recording().options.machine).toBe('zx81');
  });

  test('that were set last win, though an earlier game arrives later', async () => {
    const changing = await element({ game: 'slot' });
    const slow = changing.set({ recording: `data:,${encodeURIComponent(GOOD)}` });
    await Promise.all([slow, changing.set({ recording: undefined, seed: 'last' })]);
    expect(changing.session.recording()).toMatchObject({ game: 'slot', seed: 'last' });
  });
});

test('a game that was started again can be had back', async () => {
  const slot = await element({ game: 'slot' });
  slot.session.press('bet-1');
  const before = slot.session.recording();
  await slot.state.newGame();
  expect(slot.session.recording().seed).not.toBe(before.seed);
  slot.note.action.run();
  expect(slot.session.recording()).toEqual(before);
});

describe('a link', () => {
  const theirs = played('fruit');

  test('to a recording takes no moves, and tells its result once however often it is watched', async () => {
    const shown = await element({ recording: linkTo(theirs.recording(), PAGE) });
    shown.session.settle();
    expect(shown.session.press('start')).toBe(false);
    for (let time = 0; time < 2; time++) {
      shown.state.controller.value.seek(0);
      shown.session.step(1_000_000);
      await Promise.resolve();
      expect(shown.results).toEqual([theirs.result()]);
    }
  });

  test('to a score deals its game, and then offers its recording', async () => {
    const link = linkTo({ ...theirs.recording(), name: 'ADA' }, PAGE, '#c=');
    const shown = await element({ recording: link });
    expect(shown.note.words).toMatch(/^ADA scored .+ You have the same luck/);
    finish(shown.session);
    await Promise.resolve();
    shown.state.notes.clearPassing();
    await shown.note.action.run();
    shown.session.step(1_000_000);
    await Promise.resolve();
    expect(shown.session.recording().moves).toEqual(theirs.recording().moves);
    expect(shown.results[0]).toEqual(theirs.result());
  });

  test('to a list plays it, and shows a clue that the ST cannot', async () => {
    const list = writeList({ title: 'Pets', puzzles: [{ text: 'CAT', clue: '猫' }] });
    const link = linkToList(list, `${PAGE}?game=wheel&seed=theirs&players=PLAYER&rounds=all`);
    const { session, state } = await element({ recording: link, seed: 'mine' });
    session.settle();
    expect(session.recording()).toMatchObject({ seed: 'mine', options: { rounds: 'all' } });
    expect(state.controller.value.module.caption(session.view())).toBe('猫');
  });

  test('to a list with a seed is the contest that it is on the site, with a result to send', async () => {
    const list = writeList({ title: 'Pets', puzzles: [{ text: 'CAT' }] });
    const query = '?game=wheel&seed=class&rules=friendly&players=PLAYER&rounds=all&lives=5';
    const link = linkToList(list, PAGE + query);
    const shown = await element({ recording: link });
    const site = await new Browser().open(link.replace(PAGE, ''));
    expect(shown.state.controller.value.contestId).toBe(site.controller.contestId);
    expect([shown.note.words]).toEqual(site.notes);
    finish(shown.session);
    await Promise.resolve();
    const share = vi.fn();
    vi.stubGlobal('navigator', { share });
    await shown.note.action.run();
    vi.unstubAllGlobals();
    expect(share.mock.calls[0][0].text).toContain(`${PAGE}#c=`);
  });
});

test('six elements have a context, and give it up only to a greater claim', () => {
  const quota = new WebGlQuota();
  const holders = new Set();
  const claimants = Array.from(
    { length: 9 },
    (_, number) => (isGranted) => holders[isGranted ? 'add' : 'delete'](number),
  );
  const after = (number, claim) => (
    quota.claim(claimants[number], claim),
    [...holders].sort().join('')
  );
  expect(after(8, 'off screen')).toBe('');
  for (let number = 0; number < 6; number++) after(number, 'on screen');
  expect(after(0, 'off screen')).toBe('012345');
  expect(after(6, 'on screen')).toBe('123456');
  expect(after(7, 'on screen')).toBe('123456');
  expect(after(7, 'focused')).toBe('123457');
  expect(after(7, 'on screen')).toBe('123457');
  expect(after(1, undefined)).toBe('234567');
});
