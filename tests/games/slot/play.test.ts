import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { slot } from '../../../src/games/slot/game.ts';
import { createSession } from '../../../src/index.ts';
import { press, seeds, type } from '../../support/play.ts';

const start = (options = {}, seed = 'demo') => createSession({ game: 'slot', seed, options });
const bet = (session, text) => type(session, [...text, 'Enter']).view();

const FIXED = [
  [/^333/, 20],
  [/^33/, 5],
  [/^3/, 2],
];
const ORIGINAL = [[/^3[012][012]/, 2]];
const pays = (table, reels) => table.find(([line]) => line.test(reels.join('')))?.[1] ?? 0;

test.each([
  ['original', ORIGINAL],
  ['fixed', FIXED],
])('all 216 lines pay by the %s table', (rules, table) => {
  const session = start({ rules });
  const seen = new Set();
  for (let before = 0; seen.size < 216;) {
    const { reels, money, lastWin, missedWin, message } = press(session, 'bet-3').view();
    expect(lastWin).toBe(3 * pays(table, reels));
    expect(missedWin).toBe(lastWin > 0 ? 0 : 3 * pays(FIXED, reels));
    expect(money).toBe(before - 3 + lastWin);
    expect(message).toMatch(lastWin > 0 ? /^YOU WIN$/ : /^(YOU LOST|TRY YOUR LUCK)$/);
    before = money;
    seen.add(reels.join());
  }
});

test('the wins over all 65,536 seeds are counted exactly', () => {
  expect(slot.odds().figures).toEqual({
    original: { wins: { 2: 2656 }, hitRate: 2656 / 65536, returnToPlayer: 5312 / 65536 },
    fixed: {
      wins: { 2: 9029, 5: 1564, 20: 330 },
      hitRate: 10923 / 65536,
      returnToPlayer: 32478 / 65536,
    },
  });
});

test('a player who has not played may be told YOU LOST', () => {
  const views = Array.from({ length: 20 }, (_, seed) => start({}, `${seed}`).view());
  expect(new Set(views.map(({ message }) => message))).toEqual(
    new Set(['YOU LOST', 'TRY YOUR LUCK']),
  );
  expect(views[0]).toMatchObject({
    money: 0,
    input: '',
    bet: null,
    reels: [null, null, null],
    spins: 0,
  });
});

test.each(['0', '6', '1.234', '2..5', '.', '', '5.01', '.99', '1.2.', '9999999999'])(
  'a bet of "%s" is asked for again, and costs neither money nor luck',
  (text) => {
    const session = start();
    expect(bet(session, text)).toEqual(start().view());
    expect(bet(session, '2')).toEqual(bet(start(), '2'));
  },
);

test.each([
  ['1', 1],
  ['5.00', 5],
  ['2.', 2],
  ['03.5', 3.5],
  ['1.15', 1.15],
])('"%s" bets %d', (text, dollars) => {
  expect(bet(start(), text)).toMatchObject({ bet: dollars, spins: 1, input: '' });
});

test('the INPUT line takes ten characters and Backspace, and a button replaces it', () => {
  const session = type(start(), [...'123456789012', 'Backspace']);
  expect([session.view().input, session.key('a')]).toEqual(['123456789', false]);
  expect(press(session, 'bet-4').view()).toMatchObject({ bet: 4, input: '' });
});

test('fractional bets leave no rounding error', () => {
  const bets = fc.array(fc.integer({ min: 100, max: 500 }), { maxLength: 200, size: 'max' });
  const property = fc.property(seeds, bets, (seed, allCents) => {
    const session = start({ rules: 'fixed' }, seed);
    let balance = 0;
    for (const cents of allCents) {
      const { money, reels } = bet(session, (cents / 100).toFixed(2));
      balance += cents * (pays(FIXED, reels) - 1);
      expect(money).toBe(balance / 100);
    }
  });
  fc.assert(property);
});

test('both machines give the same outcomes', () => {
  const [spectrum, zx81] = [start(), start({ machine: 'zx81' })];
  const outcome = (session) => ({ ...bet(session, '2'), screen: undefined });
  for (let spin = 0; spin < 100; spin++) expect(outcome(zx81)).toEqual(outcome(spectrum));
});

describe.each([
  ['spectrum', 30],
  ['zx81', 95],
])('on the %s', (machine, delay) => {
  test(`reels stop about ${delay} ticks apart, and money moves after the third`, () => {
    const session = start({ machine });
    session.press('bet-1');
    const stops = [];
    while (stops.length < 3) {
      expect(session.view()).toMatchObject({ money: 0, spins: 0, message: '' });
      session.step();
      if (session.view().reels[stops.length] !== null) stops.push(session.tick);
    }
    for (const gap of [stops[1] - stops[0], stops[2] - stops[1]])
      expect(Math.abs(gap / delay - 1)).toBeLessThan(0.1);
    expect(session.view().spins).toBe(1);
  });
});

test('an unknown value of an option is refused with the valid ones', () => {
  expect(() => start({ machine: 'zx80' })).toThrow(
    'Unknown machine "zx80"; choose from spectrum, zx81.',
  );
});
