/** The television and the colour monitor, on test cards. */
import { BLACK, card, figure, grey, luminance, middle, photograph } from './display-cards.ts';
import { range, screenshot, smoothed, spread, sum, test, toLight, WHITE } from './display-cards.ts';
import { countWork, takeOverTime } from '../../scripts/probes.js';
import { expect } from './page.ts';

const MID_GREY = grey(128);

/** Columns come in whole repeats of the mask. */
const MASK_WIDTH = 6;

const flat = (colour, width = 96) => card(width, 200, [colour]);
const rowLights = (shot, rows) =>
  rows.map((y) => shot.over(middle(shot.width, MASK_WIDTH * 4), [y]));

/** The distance over which values go from a tenth to nine tenths of the way from first to last. */
function edgeWidth(values) {
  const shares = values.map((value) => (value - values[0]) / (values.at(-1) - values[0]));
  const crossing = (level) => {
    const after = shares.findIndex((share) => share >= level);
    return after - (shares[after] - level) / (shares[after] - shares[after - 1]);
  };
  return crossing(0.9) - crossing(0.1);
}

/** How many times wider an edge of colour alone is than an edge of brightness alone. */
async function colourEdgeRatio(page, mode) {
  const widthBetween = async (colours, signal) => {
    const frame = card(64, 32, colours, (x) => x >= 32);
    const shot = await photograph(page, frame, mode, 6);
    const rows = middle(shot.height, 24);
    const triad = (x) => range(x - 1, x + 2);
    return edgeWidth(middle(shot.width, 72).map((x) => shot.over(triad(x), rows, signal)));
  };
  const equallyBright = [
    [70, 150, 150],
    [190, 99, 99],
  ];
  const colour = await widthBetween(equallyBright, ([red, green]) => red - green);
  const brightness = await widthBetween([grey(70), grey(190)], sum);
  return figure(`${mode} colour edge over brightness edge`, colour / brightness);
}

for (const mode of ['crt', 'st-colour']) {
  test(`${mode} keeps the brightness of grey and of white`, async ({ page }) => {
    const kept = async (colour, scale) => {
      const shot = await photograph(page, flat(colour), mode, scale);
      const light = shot.over(middle(shot.width, 90 * scale), middle(shot.height, 190 * scale));
      return figure(`${mode} ${colour[0]} at ${scale}`, light / luminance(colour));
    };
    for (const scale of [2, 4.5]) {
      expect(Math.abs((await kept(MID_GREY, scale)) - 1)).toBeLessThan(0.1);
      expect(await kept(WHITE, scale)).toBeGreaterThan(0.8);
    }
  });

  test(`${mode} has a scanline for each row, which fade out when small`, async ({ page }) => {
    for (const scale of [3, 4.4, 6]) {
      const shot = await photograph(
        page,
        card(64, 50, [BLACK, MID_GREY], () => 1),
        mode,
        scale,
      );
      const lights = rowLights(shot, range(0, shot.height));
      const bright = 1.15 * luminance(MID_GREY);
      const lines = lights.filter((light, y) => light > bright && lights[y - 1] <= bright);
      expect(lines.length).toBe(50);
    }
    const depthAt = async (scale) => {
      const shot = await photograph(page, flat(MID_GREY, 32), mode, scale);
      return spread(rowLights(shot, middle(shot.height, 60)));
    };
    expect(await depthAt(2.6)).toBeLessThan(0.75 * (await depthAt(3)));
    expect(await depthAt(2)).toBeLessThan(0.02);
  });

  test(`${mode} has no moiré at any scale`, async ({ page }) => {
    const spreads = [];
    for (const [colour, scale] of [
      ...[2, 2.3, 2.5, 2.8, 3, 3.05, 3.5, 3.93, 4.1, 5.25, 6].map((scale) => [MID_GREY, scale]),
      ...[3.05, 4.1].map((scale) => [WHITE, scale]),
    ]) {
      const shot = await photograph(page, flat(colour, 32), mode, scale);
      const lights = rowLights(shot, middle(shot.height, 80 * scale));
      spreads.push(spread(smoothed(lights, Math.round(4 * scale))));
    }
    expect(figure(`${mode} moiré`, Math.max(...spreads))).toBeLessThan(0.02);
  });

  test(`${mode} draws a bright line wider than a dim one`, async ({ page }) => {
    const widthOf = async (colour) => {
      const frame = card(64, 33, [BLACK, colour], (_, y) => y === 16);
      const shot = await photograph(page, frame, mode, 6);
      const lights = rowLights(shot, middle(shot.height, 18));
      const above = lights.map((light) => light - lights[0]);
      return sum(above) / Math.max(...above);
    };
    const white = await widthOf(WHITE);
    // A quarter of white's voltage, and a quarter of its light.
    for (const level of [64, 137]) {
      const ratio = white / (await widthOf(grey(level)));
      expect(figure(`${mode} beam against ${level}`, ratio)).toBeGreaterThan(1.25);
    }
  });
}

test('colour bleeds on the television, and not on the monitor', async ({ page }) => {
  expect(await colourEdgeRatio(page, 'crt')).toBeGreaterThan(2);
  expect(await colourEdgeRatio(page, 'st-colour')).toBeLessThan(1.2);
});

/** Turns a white screen black, and gives the light and the pictures drawn at each frame after. */
async function afterimage(page, hertz, ms) {
  await page.reload();
  await photograph(page, card(32, 24, [WHITE]), 'crt', 2);
  await page.evaluate(takeOverTime, hertz);
  await page.evaluate(countWork);
  await page.evaluate((frame) => window.cards.show(frame), card(32, 24, [BLACK]));
  const frames = [];
  for (let frame = 0; frame <= (ms * hertz) / 1000; frame++) {
    const shot = await screenshot(page);
    frames.push({
      ms: (frame * 1000) / hertz,
      light: shot.over(middle(shot.width, 6), middle(shot.height, 6)),
      ...(await page.evaluate(() => window.counts)),
    });
    await page.evaluate(() => window.refresh());
  }
  return frames;
}

test('an afterimage fades in the same time at 60 and 144 Hz, then drawing stops', async ({
  page,
}) => {
  const fades = [];
  for (const hertz of [60, 144]) {
    const frames = await afterimage(page, hertz, 100);
    const last = frames.at(-1);
    expect(last.light).toBeLessThan(toLight(16));
    const gone = frames.find(({ frames }) => frames === last.frames);
    const stopped = frames.find(({ pictures }) => pictures === last.pictures);
    expect(Math.max(gone.ms, stopped.ms)).toBeLessThan(70);

    const [first, later] = [frames[0], frames[Math.round(hertz / 60)]];
    const left = (later.light - last.light) / (first.light - last.light);
    fades.push(figure(`ms to fall to 1/e at ${hertz} Hz`, -later.ms / Math.log(left)));
    figure(`ms to stop at ${hertz} Hz`, stopped.ms);
  }
  expect(fades[0] / fades[1]).toBeCloseTo(1, 1);
});

test('there is no afterimage for those who prefer reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const frames = await afterimage(page, 60, 40);
  expect(frames[0].light).toBeLessThan(toLight(16));
  expect(frames.at(-1)).toMatchObject({ pictures: 1, frames: 0 });
});
