import { expect, test } from 'vitest';
import { area } from '../../src/framebuffer/area.ts';
import { Font } from '../../src/framebuffer/font.ts';
import { drawReelFrames } from '../../src/framebuffer/reel-strip.ts';
import { Sheet } from '../../src/framebuffer/sheet.ts';
import { Surface } from '../../src/framebuffer/surface.ts';

const CODES = new Map([
  ['a', 1],
  ['b', 2],
]);

const rows = ({ width, pixels }) => pixels.join('').match(new RegExp(`.{${width}}`, 'g'));

test('drawing is cut off at the edges, and leaves clear pixels alone', () => {
  const surface = new Surface({ width: 4, height: 3 });
  surface.fill(area(-5, 1, 7, 9), 3);
  surface.fill(area(9, 0, 2, 2), 4);
  const sprite = new Sheet('; art\n[other] [flag]\nb ab\nb .a', CODES).get('flag');
  surface.blit(sprite, 3, -1);
  surface.blit(sprite, 0, 1);
  expect(rows(surface)).toEqual(['0000', '1200', '3100']);
});

test('a mistake in a sheet is named', () => {
  expect(() => new Sheet('[flag]\nab\na', CODES)).toThrow('Row 2 of [flag] is ragged.');
  expect(() => new Sheet('[flag]\naz', CODES)).toThrow('[flag] has an unknown colour, z.');
  expect(() => new Sheet('[flag]\na', CODES).get('pole')).toThrow('no picture called [pole]');
});

test('text is aligned by its ink, with a mark for what the font lacks', () => {
  const font = new Font('[I] [?] [space]\n#. ##. .');
  const surface = new Surface({ width: 8, height: 2 });
  font.draw(surface, 'I é', 7, 0, { ink: 1, shadow: 2, align: 'right' });
  expect(rows(surface)).toEqual(['00100110', '00020022']);
});

test('a reel is 32 frames, each 8 pixels further down, with symbol n on the line at 4n', () => {
  const symbols = [0, 1, 2, 3, 4, 5, 6, 7].map((colour) => ({
    width: 32,
    height: 32,
    pixels: new Uint8Array(32 * 32).fill(colour),
  }));
  const frames = drawReelFrames(symbols, {
    width: 32,
    height: 64,
    paper: 9,
    shading: (x, y, under) => under,
  });
  expect(frames).toHaveLength(32);
  frames.forEach((frame, index) => {
    expect(rows(frames[(index + 1) % 32]).slice(8)).toEqual(rows(frame).slice(0, -8));
    if (index % 4 === 0)
      expect(rows(frame).slice(16, 48).join('')).toBe(`${index / 4}`.repeat(1024));
  });
});
