/** Results and links that are already out stay in their contests. */
import { describe, expect, test } from 'vitest';
import { finishOf } from '../../src/contests/finish.ts';
import { rank } from '../../src/contests/ranking.ts';
import { contestIdOf, dealOf, termsIn, termsOf } from '../../src/contests/terms.ts';
import { playThrough } from '../../src/engine/playback.ts';
import { Run } from '../../src/engine/run.ts';
import { readLink, readListLink } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { createSession, daily } from '../../src/index.ts';
import { writeList } from '../../src/puzzles/list.ts';
import { finish } from '../contests/playing.js';
import { frozenGames, frozenJson } from './frozen.js';

const idOf = (recording, game = findGame(recording.game)) => contestIdOf(termsIn(game, recording));

/** By the key of each in c9a26a0's database. People's storage depends on these ids. */
const IDS = {
  'contest fruit daily 2026-12-27': '2a6e79d6 daily-2026-12-27',
  'contest fruit ten 25111': '5c11e487 ten',
  'contest wheel amber-dragon-697 31720': '91edea13 amber-dragon-697',
  'contest wheel daily 2026-12-20': '03053c97 daily-2026-12-20',
  'contest wheel daily 2026-12-25': '70a9150a daily-2026-12-25',
  'contest wheel daily 2026-12-26': '0c2cb209 daily-2026-12-26',
  'contest wheel daily 2026-12-27': '9a9a0761 daily-2026-12-27',
  'contest wheel duel 57647': '3a116181 duel',
  'contest wheel unanswered 39346': '2bf27625 unanswered',
};

const stored = frozenJson('c9a26a0', 'storage.json')
  .stores.settings.filter(([key]) => String(key).startsWith('contest '))
  .map(([key, { own, theirs }]) => ({ key, results: [...theirs, ...(own ? [own] : [])] }));

const sentTo = (contest) =>
  Promise.all(
    frozenJson('c9a26a0', 'links.json')
      .filter((each) => each.contest === contest)
      .map(({ link }) => readLink(link, findGame)),
  );

/** A game begun today from an address that c9a26a0 gave out. */
function begunFrom(contest) {
  const { link } = frozenJson('c9a26a0', 'addresses.json').find((each) => each.contest === contest);
  const { game, seed, daily: date, ...options } = Object.fromEntries(new URL(link).searchParams);
  if (date) return createSession(daily({ game, date }));
  const disk = { 'MINE.LST': writeList(readListLink(link)) };
  return createSession({ game, seed, options: { ...options, file: 'MINE.LST' }, disk });
}

const ranked = (recordings) =>
  rank(recordings.map((each) => ({ file: '', finish: finishOf(findGame(each.game), each, '') })));

describe.each(stored)('$key', ({ key, results }) => {
  test('has one id, for ever', () => {
    expect([...new Set(results.map((each) => idOf(each)))]).toEqual([IDS[key]]);
  });

  test('keeps it under a later rules version with another option', () => {
    const game = findGame(results[0].game);
    const options = { added: ['usual', 'other'], ...game.options };
    const later = { ...game, rulesVersion: game.rulesVersion + 1, options };
    const deal = dealOf(playThrough(game, results[0]));
    const idWith = (added) =>
      contestIdOf(termsOf(new Run(later, { ...deal, options: { ...deal.options, added } })));
    expect([idOf(results[0], later), idWith(undefined)]).toEqual([IDS[key], IDS[key]]);
    expect(idWith('other')).not.toBe(IDS[key]);
  });
});

test.each([
  ['class', 'contest wheel amber-dragon-697 31720'],
  ['puzzle 27', 'contest wheel daily 2026-12-27'],
  ['spins 27', 'contest fruit daily 2026-12-27'],
])('whoever opens the link to %s today is ranked with those who did then', async (contest, key) => {
  const earlier = await sentTo(contest);
  const session = begunFrom(contest);
  expect(idOf(session.recording())).toBe(IDS[key]);
  const { rows, refused } = ranked([...earlier, finish(session).recording()]);
  expect([rows.length, refused]).toEqual([earlier.length + 1, []]);
});

describe('a game of the first release, with its players and file chosen on the screen,', () => {
  const { games } = frozenGames('e419d6b');
  const again = (name) => {
    const { recording } = games.find((each) => each.name === name);
    const { game, seed, options } = recording;
    const session = createSession({ game, seed, options });
    for (const [, action] of recording.moves) {
      session.settle();
      if (session.view().board) break;
      if (action === 'timeout') session.step(1000);
      else if (!session.press(action)) session.key(action.slice(4));
    }
    return [idOf(recording), idOf(session.recording())];
  };

  test('is in the contest that is dealt today', () => {
    const [then, now] = again('wheel fair 1');
    expect(now).toBe(then);
  });

  test('is not, if it had that release’s rivals', () => {
    const [then, now] = again('wheel fair against hard 1');
    expect(now).not.toBe(then);
  });
});
