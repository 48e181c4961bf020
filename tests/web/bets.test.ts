import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../src/index.ts';
import { BetTypist } from '../../src/web/games/slot/bet-typist.ts';
import '../support/play.ts';

/** Types an entry, of which so many keys come while the reels still turn. */
function enter(keys, early = 0) {
  const session = createSession({ game: 'slot', seed: 'demo' });
  const reasons = [];
  const typist = new BetTypist((reason) => reasons.push(reason));
  session.press('bet-4');
  typist.follow(session);
  [...keys, 'Enter'].forEach((key, index) => {
    if (index === early) typist.follow((session.settle(), session));
    typist.key(key, session);
  });
  session.settle();
  const { spins, bet, input } = session.view();
  return { staked: spins === 2 ? bet : null, input, reason: reasons.at(-1) };
}

test.each([
  ['1.5', 1.5],
  ['2,5', 2.5],
  ['$3 ', 3],
  [['-', 'Backspace', '2'], 2],
])('%s stakes %d, however much of it comes early', (keys, staked) => {
  for (let early = 0; early <= keys.length; early++) expect(enter(keys, early).staked).toBe(staked);
});

test.each(['-3', '1e1', '7', '1.234', '2x', '00000000012'])(
  '%s is refused, with the reason',
  (keys) => {
    expect(enter(keys)).toEqual({
      staked: null,
      input: '',
      reason: expect.stringContaining(`"${keys}" is not a bet`),
    });
  },
);

test('a bet entered while the reels turn is not taken, and the page says so', () => {
  expect(enter('3', 9)).toEqual({
    staked: null,
    input: '',
    reason: expect.stringContaining('still busy'),
  });
});

test('whatever is typed stakes just that, or nothing', () => {
  const entries = fc.string({ unit: fc.constantFrom(...'0123345.,-x'), maxLength: 4 });
  const property = fc.property(entries, fc.nat(5), (keys, early) => {
    const { staked, input } = enter(keys, early);
    expect([null, Number(keys.replace(',', '.'))]).toContain(staked);
    expect(input).toBe('');
  });
  fc.assert(property, { numRuns: 500 });
});
