import { expect, test } from 'vitest';
import { leagueOf, mondayOf } from '../../src/contests/league.ts';
import { dateOf } from './playing.js';

test('a week begins on the Monday before, even the first', () => {
  for (let day = 0; day < 400; day++) {
    const monday = new Date(mondayOf(dateOf(day)));
    expect(monday.getUTCDay()).toBe(1);
    expect((new Date(dateOf(day)) - monday) / 86_400_000).toBe((day + 1) % 7);
  }
});

test('a league adds up each person’s first result of each day in its week', () => {
  const results = [
    ['2026-12-20', 'Ann', 9000],
    ['2026-12-21', 'Ann', 0],
    ['2026-12-21', 'ANN', 5000],
    ['2026-12-27', 'ann', 700],
    ['2026-12-22', 'Bo', 700],
    ['2026-12-22', 'Cy', 900],
  ].map(([date, name, score]) => ({ date, name, score }));
  const none = (count) => Array(count).fill(null);
  expect(leagueOf(results, '2026-12-24').rows).toEqual([
    { place: 1, name: 'Cy', scores: [null, 900, ...none(5)], total: 900 },
    { place: 2, name: 'Ann', scores: [0, ...none(5), 700], total: 700 },
    { place: 2, name: 'Bo', scores: [null, 700, ...none(5)], total: 700 },
  ]);
});
