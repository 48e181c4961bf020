import { expect, test } from 'vitest';
import { Clock } from '../../src/engine/clock.ts';
import { attribute, BRIGHT, FLASH } from '../../src/machines/sinclair/attributes.ts';
import { Rnd } from '../../src/machines/sinclair/rnd.ts';
import { glyphsOf, Screen } from '../../src/machines/sinclair/screen.ts';
import { colourAt } from '../support/pixels.ts';

test.each([
  [1, [149, 11249, 57305], '01533221201510301520', 3125],
  [12345, [8431, 42566, 46748], '03422442145432410012', 28919],
  [65535, [65461, 59911, 36883], '55314445152022122015', 63973],
])('RND from %i gives what the ROM gives', (start, firstSeeds, throws, lastSeed) => {
  const rnd = new Rnd(start);
  const values = Array.from({ length: 20 }, () => rnd.next());
  expect(values.slice(0, 3).map((value) => value * 65536)).toEqual(firstSeeds);
  expect(values.map((value) => Math.floor(value * 6)).join('')).toBe(throws);
  expect(rnd.seed).toBe(lastSeed);
});

test('a cell has its own ink, paper, BRIGHT, FLASH and inverse video, inside the border', () => {
  const screen = new Screen(attribute(0, 7));
  screen.border = 4;
  screen.print(0, 0, glyphsOf('▌%▌'), attribute(2, 5));
  screen.print(0, 2, glyphsOf('▌'), attribute(1, 6) | BRIGHT | FLASH);
  const halves = (tick) => {
    const frame = screen.draw(new Clock(tick));
    return [28, 32, 36, 40, 44, 48, 52, 56].map((x) => `${colourAt(frame, x, 24)}`);
  };
  const steady = ['0,192,0', '192,0,0', '0,192,192', '0,192,192', '192,0,0'];
  expect(halves(15)).toEqual([...steady, '0,0,255', '255,255,0', '192,192,192']);
  expect(halves(16)).toEqual([...steady, '255,255,0', '0,0,255', '192,192,192']);
  expect(halves(32)).toEqual(halves(0));
});
