import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partBefore, withFrom, withTo } from '../../src/web/features/export/part.ts';
import { timeLeft } from '../../src/web/features/export/progress.ts';

test('however its ends are dragged, a part stays within the recording and runs forwards', () => {
  const drags = fc.array(fc.tuple(fc.boolean(), fc.nat()));
  const check = (lastTick, opened, moves) => {
    let part = partBefore(opened % (lastTick + 1), lastTick);
    for (const [isFrom, place] of moves) {
      const tick = place % (lastTick + 1);
      part = isFrom ? withFrom(part, tick, lastTick) : withTo(part, tick);
      expect([part[isFrom ? 'from' : 'to'], part.shown]).toEqual([tick, tick]);
    }
    return 0 <= part.from && part.from <= part.to && part.to <= lastTick;
  };
  fc.assert(fc.property(fc.nat(2000), fc.nat(), drags, check), { seed: 1 });
});

test.each([
  [0.01, 6000, 'About 10 minutes left.'],
  [0.01, 1000, ''],
  [0, 6000, ''],
  [0.5, 6000, ''],
])('with %d done in %d ms, the wait is "%s"', (share, ms, words) => {
  expect(timeLeft(share, ms)).toBe(words);
});
