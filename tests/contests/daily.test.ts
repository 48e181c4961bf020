import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { parOf } from '../../src/games/wheel/par.ts';
import { createSession, daily } from '../../src/index.ts';
import { readPuzzleFile } from '../../src/puzzles/file.ts';
import { readList } from '../../src/puzzles/list.ts';
import { enabled, press } from '../support/play.ts';
import { DATE, dateOf, finish } from './playing.js';

const DAYS = Array.from({ length: 730 }, (_, day) => dateOf(day));
const puzzleOn = (date) => readList(daily({ game: 'wheel', date }).disk['DAILY.LST']).puzzles[0];
const lettersOf = (text) => text.replace(/[^A-Z]/g, '');

test.each(['UTC', 'Pacific/Kiritimati', 'America/Adak'])(
  'the first 730 days never change, in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const deals = DAYS.flatMap((date) => ['wheel', 'fruit'].map((game) => daily({ game, date })));
    vi.unstubAllEnvs();
    expect(createHash('sha256').update(JSON.stringify(deals)).digest('hex').slice(0, 16)).toBe(
      'bf8d4d087eddaad5',
    );
  },
);

test('each day has a puzzle of its own, worth spinning for, and in no shipped file', () => {
  const shipped = Object.values(createSession({ game: 'wheel', seed: 'a' }).disk())
    .flatMap((bytes) => readPuzzleFile(bytes).puzzles)
    .map(({ squares }) => lettersOf(squares));
  const texts = DAYS.map((date) => lettersOf(puzzleOn(date).text));
  expect(new Set(texts).size).toBe(730);
  expect(texts.filter((text) => shipped.includes(text))).toEqual([]);
  expect(texts.filter((text) => text.replace(/[AEIOU]/g, '').length < 8)).toEqual([]);
});

test('later days reuse the puzzles with new luck', () => {
  expect(puzzleOn(dateOf(730))).toEqual(puzzleOn(dateOf(0)));
  expect(daily({ game: 'wheel', date: dateOf(730) }).seed).toBe('daily-2028-11-30');
});

test.each([
  [{ game: 'slot', date: DATE }, /daily game "slot"; choose from fruit, wheel/],
  [{ game: 'wheel', date: '2026-11-30' }, /before 2026-12-01/],
  [{ game: 'wheel', date: '2027-02-29' }, /not a date/],
  [{ game: 'fruit', date: '26/12/2026' }, /not a date/],
  [{ game: 'fruit', date: new Date(0) }, /not a date/],
  [undefined, /plain object/],
])('%j is refused', (day, says) => {
  expect(() => daily(day)).toThrow(says);
});

test('the spins are the same whatever is called', () => {
  const [one, other] = [0, -1].map((which) => {
    const session = createSession(daily({ game: 'wheel', date: DATE }));
    const stops = [];
    while (stops.length < 5) {
      if (session.press('spin')) stops.push(press(session).view().wheel.index);
      else press(session, enabled(session).at(which));
    }
    return stops;
  });
  expect(one).toEqual(other);
});

test('the fair player solves about nine days in ten', () => {
  const sessions = DAYS.map((date) => finish(createSession(daily({ game: 'wheel', date }))));
  expect(sessions.filter((session) => session.result().score > 0).length / 730).toBeCloseTo(0.9, 1);
});

test('par is the fair player’s score, on every day', () => {
  const scoreOn = (date) => finish(createSession(daily({ game: 'wheel', date }))).result().score;
  const parOn = (date) => parOf(daily({ game: 'wheel', date }), puzzleOn(date).text);
  expect(DAYS.map(parOn)).toEqual(DAYS.map(scoreOn));
});

test('a story has one shape for each guess, and none for what the wheel did', () => {
  let unlucky = 0;
  for (const date of DAYS.slice(0, 40)) {
    const session = finish(createSession(daily({ game: 'wheel', date })));
    const count = (pattern) =>
      session.recording().moves.filter(([, id]) => pattern.test(id)).length;
    const { story } = session.result();
    expect(story).toMatch(/^[🟩🔵❌]*⭐?$/u);
    expect([...story]).toHaveLength(count(/^(letter:|solve)/));
    unlucky += count(/^(spin|buy)/) - count(/^letter:/);
  }
  expect(unlucky).toBeGreaterThan(20);
});
