import { card, present, range, screenshot, test } from './display-cards.ts';
import { expect } from './page.ts';

const COLOURS = [
  [255, 0, 0],
  [3, 200, 77],
  [40, 41, 255],
  [255, 255, 255],
];

/** No pixel has a neighbour of its own colour. */
const colourAt = (x, y) => (x % 2) + 2 * (y % 2);
const CARD = card(80, 50, COLOURS, colourAt);

/** The first and last device pixel that is not black, across the middle and down it. */
function extent({ width, height, colour }) {
  const lit = (length, at) => range(0, length).filter((each) => at(each).some(Boolean));
  const columns = lit(width, (x) => colour(x, height >> 1));
  const rows = lit(height, (y) => colour(width >> 1, y));
  return { left: columns[0], top: rows[0], width: columns.length, height: rows.length };
}

async function expectExactBlocks(page, scale) {
  const shot = await screenshot(page);
  const { left, top, width, height } = extent(shot);
  expect([width, height]).toEqual([CARD.width * scale, CARD.height * scale]);
  const isWrong = (x, y) => {
    const wanted = COLOURS[colourAt(Math.floor(x / scale), Math.floor(y / scale))];
    return shot.colour(left + x, top + y).some((level, channel) => level !== wanted[channel]);
  };
  const wrong = range(0, height).flatMap((y) => range(0, width).filter((x) => isWrong(x, y)));
  expect(wrong.length).toBe(0);
}

for (const [ratio, scale] of [
  [1, 4],
  [1.25, 5],
  [1.5, 6],
  [2, 8],
  [2.625, 10],
]) {
  test.describe(`at a device pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 325, height: 227 } });

    test('sharp shows only palette colours, in equal blocks', async ({ page }) => {
      await present(page, CARD, 'sharp', 0.91);
      await expectExactBlocks(page, scale);
    });
  });
}

test('sharp fills a window that a whole multiple would waste', async ({ page }) => {
  await page.setViewportSize({ width: 152, height: 200 });
  await present(page, CARD, 'sharp');
  expect(extent(await screenshot(page))).toMatchObject({ width: 152, height: 95 });
  await expect(page.locator('canvas')).toHaveAttribute('width', '160');
});

test('the picture follows the window’s size and its device pixel ratio', async ({ page }) => {
  const canvas = page.locator('canvas');
  await page.setViewportSize({ width: 170, height: 120 });
  await present(page, CARD, 'sharp');
  await expectExactBlocks(page, 2);

  await page.setViewportSize({ width: 250, height: 160 });
  await expect(canvas).toHaveAttribute('width', '240');
  await expectExactBlocks(page, 3);

  const browser = await page.context().newCDPSession(page);
  for (const [ratio, colorScheme] of [
    [2, 'dark'],
    [3, 'light'],
  ]) {
    const metrics = { width: 250, height: 160, deviceScaleFactor: ratio, mobile: false };
    await browser.send('Emulation.setDeviceMetricsOverride', metrics);
    // Unlike a real change of ratio, an emulated one does not have media queries looked at again.
    await page.emulateMedia({ colorScheme });
    await expect(canvas).toHaveAttribute('width', String(240 * ratio));
    expect((await canvas.boundingBox()).width).toBeCloseTo(240);
  }
});
