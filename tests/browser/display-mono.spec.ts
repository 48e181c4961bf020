/** The paper-white monitor, on test cards. */
import { readFileSync } from 'node:fs';
import { Font } from '../../src/framebuffer/font.ts';
import { Surface } from '../../src/framebuffer/surface.ts';
import { sourcePixel } from '../../src/web/display/geometry.ts';
import { MODES } from '../../src/web/display/modes.ts';
import { card, figure, grey, luminance, mean, middle, photograph } from './display-cards.ts';
import { range, smoothed, spread, test } from './display-cards.ts';
import { expect } from './page.ts';

const SMALL = new Font(readFileSync('fonts/small-6x6.txt', 'utf8'));
const CELL = { width: 32, height: 12 };

const LEVELS = '000 002 114 236 467 777 556 334 773 750 420 700 401 052 031 626'.split(' ');
const PALETTE = LEVELS.map((levels) => [...levels].map((level) => Math.round((level * 255) / 7)));
const luma = ([red, green, blue]) => (0.299 * red + 0.587 * green + 0.114 * blue) / 255;

/**
 * Prints small text for each `{ ink, paper }`. Gives the light, for each, of the pixels of its
 * strokes and of the pixels that touch them.
 */
async function printed(page, samples) {
  const columns = Math.min(samples.length, 8);
  const size = {
    width: columns * CELL.width,
    height: Math.ceil(samples.length / columns) * CELL.height,
  };
  const [frame, strokes] = [new Surface(size, PALETTE.flat()), new Surface(size)];
  const cells = samples.map(({ ink, paper }, index) => {
    const [x, y] = [(index % columns) * CELL.width, Math.floor(index / columns) * CELL.height];
    frame.fill({ x, y, ...CELL }, paper);
    SMALL.draw(frame, 'W8$S', x + 4, y + 3, { ink });
    SMALL.draw(strokes, 'W8$S', x + 4, y + 3, { ink: 1 });
    return range(y, y + CELL.height).flatMap((row) =>
      range(x, x + CELL.width).map((column) => row * size.width + column),
    );
  });

  const shot = await photograph(page, { ...frame }, 'st-mono', 4);
  const lights = Array.from(frame.pixels, () => []);
  for (const row of range(0, shot.height)) {
    for (const column of range(0, shot.width)) {
      const place = { x: (column + 0.5) / shot.width, y: (row + 0.5) / shot.height };
      const { x, y } = sourcePixel(place, size, MODES['st-mono'].tube);
      if (x >= 0 && x < size.width) {
        lights[y * size.width + x]?.push(luminance(shot.colour(column, row)));
      }
    }
  }
  const isStroke = (pixel) => strokes.pixels[pixel] === 1;
  const touchesStroke = (pixel) =>
    !isStroke(pixel) && [1, -1, size.width, -size.width].some((step) => isStroke(pixel + step));
  return cells.map((pixels) => ({
    strokes: pixels.filter(isStroke).map((pixel) => mean(lights[pixel])),
    beside: pixels.filter(touchesStroke).map((pixel) => mean(lights[pixel])),
  }));
}

/** How much darker the lightest of the one is than the darkest of the other. */
const gap = (one, other) =>
  Math.max(Math.min(...one) - Math.max(...other), Math.min(...other) - Math.max(...one));

test('small print is solid, in any two colours that differ in brightness', async ({ page }) => {
  const pairs = range(0, 16)
    .flatMap((ink) => range(0, 16).map((paper) => ({ ink, paper })))
    .filter(({ ink, paper }) => Math.abs(luma(PALETTE[ink]) - luma(PALETTE[paper])) > 0.25);
  const gaps = (await printed(page, pairs)).map(({ strokes, beside }) => gap(strokes, beside));
  figure(`least gap of ${pairs.length} pairs`, Math.min(...gaps));
  const lost = pairs.filter((_, index) => gaps[index] < 0.4);
  expect(lost.map(({ ink, paper }) => `${LEVELS[ink]} on ${LEVELS[paper]}`)).toEqual([]);
});

test('light print in two greys is whole, and fainter than plain print', async ({ page }) => {
  const ink = (x, y) => LEVELS.indexOf((x + y) % 2 ? '556' : '334');
  const samples = ['777', '000'].map((paper) => ({ ink, paper: LEVELS.indexOf(paper) }));
  for (const { strokes, beside } of await printed(page, samples)) {
    expect(gap(strokes, beside)).toBeGreaterThan(0.15);
    expect(mean(strokes)).toBeGreaterThan(0.3);
    expect(mean(strokes)).toBeLessThan(0.55);
  }
});

test('a colour becomes black and white dots, two to a pixel each way', async ({ page }) => {
  const shot = await photograph(page, card(40, 30, [[0, 219, 0]]), 'st-mono', 6);
  const dots = (length) => range(-4, 4).map((dot) => length / 2 + dot * 3 + 1);
  const colours = dots(shot.height).map((y) => dots(shot.width).map((x) => shot.colour(x, y)));
  for (const colour of colours.flat()) {
    expect(Math.max(...colour) - Math.min(...colour)).toBeLessThan(10);
    expect(Math.abs(luminance(colour) - 0.45)).toBeGreaterThan(0.3);
  }
  const pattern = colours.map((row) => row.map((colour) => +(luminance(colour) > 0.45)).join(''));
  expect(pattern.join(' ')).toMatch(/^(10101010 01010101 ?){4}$|^(01010101 10101010 ?){4}$/);
});

test('a lighter colour has more dots, and no pattern beats against the screen', async ({
  page,
}) => {
  const lights = [];
  for (const [level, scale] of [
    [70, 2.1],
    [100, 4.1],
    [123, 3.05],
    [150, 2.6],
    [175, 5.3],
  ]) {
    const shot = await photograph(page, card(96, 200, [grey(level)]), 'st-mono', scale);
    const columns = middle(shot.width, 64 * scale);
    const rows = middle(shot.height, 80 * scale).map((y) => shot.over(columns, [y]));
    const bands = smoothed(rows, Math.round(8 * scale));
    expect(figure(`st-mono moiré at ${scale}`, spread(bands))).toBeLessThan(0.02);
    expect(mean(bands)).toBeGreaterThan(lights.at(-1) ?? 0);
    lights.push(mean(bands));
  }
});
