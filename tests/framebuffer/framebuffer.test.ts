import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { area } from '../../src/framebuffer/area.ts';
import { drawReelFrame, REEL_FRAMES } from '../../src/framebuffer/reel-strip.ts';
import { Font } from '../../src/framebuffer/font.ts';
import { Sheet } from '../../src/framebuffer/sheet.ts';
import { Surface } from '../../src/framebuffer/surface.ts';
import { PALETTE } from '../../src/games/fruit/picture/art.ts';
import { CODES as ST_CODES } from '../../src/machines/atari-st/palette.ts';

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
  expect(() => new Sheet('[flag]\nab\na', CODES).get('flag')).toThrow('Row 2 of [flag] is ragged.');
  expect(() => new Sheet('[flag]\naz', CODES).get('flag')).toThrow(
    '[flag] has an unknown colour, z.',
  );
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
  const frames = Array.from({ length: REEL_FRAMES }, (_, frame) =>
    drawReelFrame(symbols, frame, {
      width: 32,
      height: 64,
      paper: 9,
      shading: (x, y, under) => under,
    }),
  );
  expect(frames).toHaveLength(32);
  frames.forEach((frame, index) => {
    expect(rows(frames[(index + 1) % 32]).slice(8)).toEqual(rows(frame).slice(0, -8));
    if (index % 4 === 0)
      expect(rows(frame).slice(16, 48).join('')).toBe(`${index / 4}`.repeat(1024));
  });
});

test.each([
  ...['cabinet', 'parts', 'symbols'].map((name) => [`assets/fruit/${name}.txt`, PALETTE.codes]),
  ...['backdrops', 'parts'].map((name) => [`assets/wheel/${name}.txt`, ST_CODES]),
  ...readdirSync('fonts').map((name) => [`fonts/${name}`, new Map([['#', 1]])]),
])('every picture in %s can be read', (path, codes) => {
  const text = readFileSync(path, 'utf8');
  const sheet = new Sheet(text, codes);
  const names = text.match(/^\[.*/gm).flatMap((line) => line.trim().split(/\s+/));
  for (const name of names) expect(sheet.get(name.slice(1, -1)).height).toBeGreaterThan(0);
});
