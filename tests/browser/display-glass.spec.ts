/** What every tube shares: its shape, its largest scale, the pointer, and partial drawing. */
import { takeOverTime } from '../../scripts/probes.js';
import { BLACK, card, figure, luminance, mean, middle, photograph } from './display-cards.ts';
import { present, range, screenshot, test, WHITE } from './display-cards.ts';
import { expect } from './page.ts';

const isLit = (colour) => luminance(colour) > 0.25;

for (const mode of ['crt', 'st-colour', 'st-mono']) {
  test(`in ${mode} a click lands on the pixel under it`, async ({ page }) => {
    const marks = [1, 80, 160, 318].flatMap((x) => [1, 100, 198].map((y) => ({ x, y })));
    const frame = card(320, 200, [BLACK, WHITE], (x, y) =>
      marks.some((mark) => mark.x === x && mark.y === y),
    );
    const shot = await photograph(page, frame, mode, 3);
    const spots = [];
    for (const y of range(0, shot.height)) {
      for (const x of range(0, shot.width).filter((x) => shot.colour(x, y)[1] > 110)) {
        const spot = spots.find(([first]) => Math.hypot(first.x - x, first.y - y) < 12);
        if (spot) spot.push({ x, y });
        else spots.push([{ x, y }]);
      }
    }
    expect(spots.length).toBe(marks.length);

    await page.evaluate(() => {
      const { screen } = window.cards;
      screen.element.onclick = (event) => (window.clicked = screen.pixelUnder(event));
    });
    const misses = [];
    for (const spot of spots) {
      await page.mouse.click(
        mean(spot.map(({ x }) => x)) + 0.5,
        mean(spot.map(({ y }) => y)) + 0.5,
      );
      const { x, y } = await page.evaluate(() => window.clicked);
      misses.push(Math.min(...marks.map((mark) => Math.hypot(mark.x - x, mark.y - y))));
    }
    expect(figure(`${mode} worst miss`, Math.max(...misses))).toBeLessThanOrEqual(1);
  });

  test(`in ${mode} an ST's pixel is 0.91 as wide as it is high`, async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 500 });
    const square = (x, y) => x >= 70 && x < 250 && y >= 10 && y < 190;
    await present(page, card(320, 200, [BLACK, WHITE], square), mode, 0.91);
    const { width, height, colour } = await screenshot(page);
    const across = middle(width, width).filter((x) => isLit(colour(x, height / 2)));
    const down = middle(height, height).filter((y) => isLit(colour(width / 2, y)));
    expect(figure(`${mode} shape`, across.length / down.length)).toBeCloseTo(0.91, 1.7);
  });
}

test('a tube is drawn at six device pixels a row at most, and still fills the window', async ({
  page,
}) => {
  const shot = await photograph(page, card(40, 30, [WHITE]), 'st-colour', 9);
  const canvas = page.locator('canvas');
  expect(Number(await canvas.getAttribute('height')) / shot.height).toBeCloseTo(6 / 9);
  expect((await canvas.boundingBox()).height).toBeCloseTo(shot.height);
});

for (const mode of ['sharp', 'crt', 'st-colour', 'st-mono']) {
  test(`in ${mode} drawing only what changes leaves the picture as drawing it all would`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 600, height: 480 });
    const blot = (left, top, border = BLACK) =>
      card(200, 160, [border, WHITE, [255, 0, 0]], (x, y) =>
        x >= left && x < left + 9 && y >= top && y < top + 9 ? 1 + (x % 4 === 0) : 0,
      );
    await present(page, blot(0, 0), mode);
    await page.evaluate(takeOverTime, 60);
    const show = (frame, wait) =>
      page.evaluate(
        async ([frame, wait]) => {
          window.cards.show(frame);
          for (let each = 0; each < wait; each++) await window.refresh();
        },
        [frame, wait],
      );
    const blue = [0, 0, 200];
    await show(blot(2, 0, blue), 6);
    for (const [left, top, wait] of [
      [30, 4, 6],
      [150, 20, 1],
      [188, 30, 6],
      [186, 60, 6],
      [186, 64, 0],
      [180, 70, 6],
      [182, 74, 6],
    ]) {
      await show(blot(left, top, blue), wait);
    }
    const piecemeal = await page.screenshot();
    await page.evaluate((mode) => {
      const { screen, lookOf } = window.cards;
      const other = mode === 'crt' ? 'st-mono' : 'crt';
      for (const each of [other, mode]) screen.setLook(lookOf(each, { pixelAspect: 1 }));
    }, mode);
    expect(piecemeal.equals(await page.screenshot())).toBe(true);
  });
}
