import { expect, test } from 'vitest';
import { enabled, press } from '../../support/play.ts';
import { begin, nextRound } from './player.ts';

const WHEELS = [
  'LOSE 450 150 200 700 FREE 200 300 400 500 1000 200 300 800 750 BKPT 350 250 600 400 150 900 250 400',
  'LOSE 800 150 500 400 250 BKPT 400 550 $$$$ 200 900 200 400 500 BKPT 600 250 200 1000 600 300 700 450',
  'LOSE 350 250 500 5000 300 800 1500 BKPT 700 500 350 400 550 300 200 900 200 400 500 BKPT 600 250 200',
];

/** Gets back to the start of a turn, without ever ending the round. */
function nextTurn(session) {
  while (!enabled(press(session)).includes('spin'))
    if (!session.press('no')) session.press('letter:Z');
}

/** How far a spin went, less whole turns, and what the touch box said. */
function measure(session, spin) {
  nextTurn(session);
  const before = session.view().wheel.index;
  spin();
  session.settle();
  const { wheel, touch } = session.view();
  return { moved: (wheel.index - before + 24) % 24, touch };
}

const chiSquared = (counts) => {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
};

test('each round has its own wheel, and a tiebreaker has the third', () => {
  [...WHEELS, WHEELS[2]].forEach((wheel, played) => {
    const session = begin();
    for (let round = 0; round < played; round++) nextRound(session);
    const seen = [];
    while (seen.filter(Boolean).length < 24) {
      nextTurn(session);
      session.press('spin');
      for (let tick = 0; tick < 100; tick++, session.step())
        seen[session.view().wheel.index] ??= session.view().wheel.segment;
    }
    expect(seen.join(' ')).toBe(wheel);
  });
});

test('the wheel stays where it stopped from one round to the next', () => {
  const session = press(begin(), 'spin');
  nextTurn(session);
  const { index } = session.view().wheel;
  expect([index > 0, nextRound(session).view().wheel.index]).toEqual([true, index]);
});

test('a spin slows down, and takes about two seconds', () => {
  const session = begin();
  session.press('spin');
  const moves = [0, 1, 2, 3].map(() => {
    const before = session.view().wheel.index;
    session.step(25);
    return (session.view().wheel.index - before + 24) % 24;
  });
  expect(moves).toEqual(moves.toSorted((a, b) => b - a));
  expect([moves[0] >= 10, moves[3] > 0 && moves[3] <= 4]).toEqual([true, true]);
});

test('over many seeds the left button is uniform', () => {
  const counts = Array(24).fill(0);
  for (let seed = 0; seed < 300; seed++) {
    const session = begin({ seed: `${seed}` });
    for (let spin = 0; spin < 20; spin++) {
      const { moved, touch } = measure(session, () => session.key(spin % 2 ? '2' : ' '));
      expect(touch).toBe('RANDOM');
      counts[moved]++;
    }
  }
  // Chance alone passes this one time in a thousand, with 23 degrees of freedom.
  expect(chiSquared(counts)).toBeLessThan(49.7);
});

test('over many seeds a touch slips one time in five, and otherwise lands within its four', () => {
  const [spread, slips] = [[0, 0, 0, 0], Array(24).fill(0)];
  for (let seed = 0; seed < 300; seed++) {
    const session = begin({ seed: `${seed}` });
    for (let spin = 0; spin < 20; spin++) {
      const held = (seed + spin * 7) % 70;
      const { moved, touch } = measure(session, () => {
        session.key('ArrowDown');
        session.step(held);
        session.press('release');
      });
      const ticks = Math.min(held, 48);
      if (touch === 'OOPS!') slips[moved]++;
      else spread[(moved - (ticks >> 1) + 24) % 24]++;
      expect(['OOPS!', ticks]).toContain(touch);
    }
  }
  expect(spread).toHaveLength(4);
  expect(Math.abs(slips.reduce((a, b) => a + b) - 1200)).toBeLessThan(124);
  expect([chiSquared(spread) < 16.3, chiSquared(slips) < 49.7]).toEqual([true, true]);
});

test('the meter runs to HARD and stays, and only letting go is possible', () => {
  const session = nextRound(begin());
  expect(session.controls().find(({ id }) => id === 'touch').gesture).toBe('hold');
  session.press('touch');
  const readings = [0, 20, 27, 1, 500].map((ticks) => (session.step(ticks), session.view().touch));
  expect(readings).toEqual([0, 20, 47, 48, 48]);
  expect(session.controls().map(({ id }) => id)).toEqual(['release']);
});
