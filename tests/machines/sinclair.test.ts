import { expect, test } from 'vitest';
import { nextSeed } from '../../src/machines/sinclair/rnd.ts';
import { ran } from '../support/basic.ts';
import { colourAt } from '../support/pixels.ts';

test.each([
  [1, [149, 11249, 57305], '01533221201510301520', 3125],
  [12345, [8431, 42566, 46748], '03422442145432410012', 28919],
  [65535, [65461, 59911, 36883], '55314445152022122015', 63973],
])('RND from %i gives what the ROM gives', (start, firstSeeds, throws, lastSeed) => {
  let seed = start;
  const values = Array.from({ length: 20 }, () => (seed = nextSeed(seed)) / 65536);
  expect(values.slice(0, 3).map((value) => value * 65536)).toEqual(firstSeeds);
  expect(values.map((value) => Math.floor(value * 6)).join('')).toBe(throws);
  expect(seed).toBe(lastSeed);
});

test('a cell has its own ink, paper, BRIGHT, FLASH and inverse video, inside the border', () => {
  const session = ran(
    '10 BORDER 4: PRINT INK 2; PAPER 5;"▌"; INVERSE 1;"▌"; INVERSE 0; INK 1; PAPER 6; BRIGHT 1; FLASH 1;"▌"',
  );
  const halves = (tick) => {
    session.step(tick - session.tick);
    const frame = session.frame();
    return [28, 32, 36, 40, 44, 48, 52, 56].map((x) => `${colourAt(frame, x, 24)}`);
  };
  const steady = ['0,192,0', '192,0,0', '0,192,192', '0,192,192', '192,0,0'];
  expect(halves(15)).toEqual([...steady, '0,0,255', '255,255,0', '192,192,192']);
  expect(halves(16)).toEqual([...steady, '255,255,0', '0,0,255', '192,192,192']);
  expect(halves(32)).toEqual(halves(47));
});
