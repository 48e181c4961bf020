/** Test cards, shown on the page's own screen and measured on screenshots. */
import { decode } from 'fast-png';
import { MODES } from '../../src/web/display/modes.ts';
import { test as base } from './page.ts';

export const BLACK = [0, 0, 0];
export const WHITE = [255, 255, 255];
export const grey = (level) => [level, level, level];

export const test = base.extend({
  page: async ({ page }, use) => {
    await page.goto(process.env.PARTS_URL);
    await use(page);
  },
});

/** A frame whose pixel at x, y is `colours[choose(x, y)]`. Its border is the first colour. */
export function card(width, height, colours, choose = () => 0) {
  const pixels = Uint8Array.from({ length: width * height }, (_, index) =>
    Number(choose(index % width, Math.floor(index / width))),
  );
  return { width, height, pixels, palette: Uint8Array.from(colours.flat()) };
}

/** Shows a frame in the window as it is, with no afterimage. */
export async function present(page, frame, mode, pixelAspect = 1) {
  await page.evaluate(
    async ([frame, mode, pixelAspect]) => {
      const { screen, show, lookOf } = window.cards;
      // A change of size is noticed at the next frame.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      screen.setLook(lookOf('sharp', { pixelAspect }));
      show(frame);
      screen.setLook(lookOf(mode, { pixelAspect }));
    },
    [frame, mode, pixelAspect],
  );
  await page.locator('.screen:not([aria-busy]) canvas').waitFor();
}

/** Shows a frame on a tube at about `scale` device pixels a row, and photographs it. */
export async function photograph(page, frame, mode, scale) {
  const { border } = MODES[mode].tube;
  const height = Math.round((frame.height + 2 * border.y) * scale);
  const exactScale = height / (frame.height + 2 * border.y);
  const width = Math.ceil((frame.width + 2 * border.x) * exactScale);
  await page.setViewportSize({ width, height });
  await present(page, frame, mode);
  return Object.assign(await screenshot(page), { scale: exactScale });
}

/** The sRGB standard's curve, which is not the shaders' own. */
export function toLight(level) {
  const share = level / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

export const luminance = ([r, g, b]) =>
  0.2126 * toLight(r) + 0.7152 * toLight(g) + 0.0722 * toLight(b);

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

export const spread = (values) => (Math.max(...values) - Math.min(...values)) / mean(values);

/** Running means that weigh the middle most, so that no part of a line is cut off sharply. */
export function smoothed(values, length) {
  const weights = range(0, length).map(
    (index) => Math.sin((Math.PI * (index + 0.5)) / length) ** 2,
  );
  return range(0, values.length - length).map(
    (first) => sum(weights.map((weight, index) => weight * values[first + index])) / sum(weights),
  );
}

/** The `count` whole numbers around the middle of `length`. */
export function middle(length, count) {
  const first = Math.round((length - count) / 2);
  return range(first, first + Math.round(count));
}

export async function screenshot(page) {
  const { width, height, data, channels } = decode(await page.screenshot());
  const colour = (x, y) =>
    [0, 1, 2].map((channel) => data[(y * width + x) * channels + channel] as number);
  /** The mean of `measure` over some columns and rows. */
  const over = (columns, rows, measure = luminance) =>
    mean(rows.flatMap((y) => columns.map((x) => measure(colour(x, y)))));
  return { width, height, colour, over };
}

/** Prints a figure when FIGURES is set, for the table in docs/displays.md. */
export function figure(what, value) {
  if (process.env.FIGURES) console.log(`      ${what}: ${Number(value.toPrecision(3))}`);
  return value;
}
