import { createSession, replay } from '../../dist/index.js';
import { actions, button, expect, fromMenu, open, skipThrough, test, view, watch } from './page.ts';

test.use({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });

/** The direction that each lit frame stands for, and the fruit under each marker, by their places. */
function shown(page) {
  return page.locator('.fruit-inside').evaluate((inside) => {
    const boxes = (selector) =>
      [...inside.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const sheets = boxes('.sheet');
    const icons = [...inside.querySelectorAll('td [role=img]')];
    const places = boxes('td canvas');
    return boxes('.present').map((lit, reel) => {
      const column = Math.round((lit.x - sheets[reel].x) / lit.width);
      const row = Math.round((lit.y - sheets[reel].y) / lit.height);
      const { left, top, right, bottom } = boxes('.marker')[reel];
      const hit = places.findIndex(({ x, y }) => x >= left && x < right && y >= top && y < bottom);
      return { frame: row * 4 + column, fruit: icons[hit]?.ariaLabel.replace(' ', '-') ?? null };
    });
  });
}

async function expectToMatchTheScreen(page, watched) {
  const reels = (watched ?? (await view(page))).reels.map(({ frame, fruit }) => ({ frame, fruit }));
  await expect.poll(() => shown(page)).toEqual(reels);
  return reels;
}

test('Inside is fetched when opened, follows play and Undo, and makes no move', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /inside/.test(request.url()) && fetched.push(request));
  await open(page, 'game=fruit&seed=demo');
  expect(fetched).toEqual([]);
  await button(page, 'Inside').click();
  await expectToMatchTheScreen(page);
  await skipThrough(page, 'coin-pound', 'start');
  await expectToMatchTheScreen(page);
  await expect(page.getByRole('img', { name: /^Reel 1/ })).toHaveAccessibleName(
    'Reel 1 is Fruits #2: direction 28, which divided by 4 is 7',
  );
  await expect(page.locator('.verdict')).toHaveText('Two match: 10p.');
  await expect(page.getByRole('table')).toBeInViewport({ ratio: 1 });
  await button(page, 'Undo').click();
  await expect(page.locator('.verdict')).toHaveText('None match.');
  await expectToMatchTheScreen(page);
  expect(await actions(page)).toEqual(['coin-pound']);
});

test('in a replay that is stopped mid-spin, a turning reel has no marker on a fruit', async ({
  page,
}) => {
  const game = createSession({ game: 'fruit', seed: 'demo' });
  for (const id of ['coin-pound', 'start']) game.press(id);
  game.step(150);
  await open(page, 'game=fruit');
  await watch(page, 'game.json', JSON.stringify(game.recording()));
  await button(page, 'Next move').click();
  await button(page, 'Inside').click();
  const stopped = new Set();
  for (const tick of [70, 10, game.tick - 10, 45]) {
    await page.getByRole('slider').fill(String(tick));
    const reels = await expectToMatchTheScreen(page, replay(game.recording(), { tick }).view());
    stopped.add(reels.filter(({ fruit }) => fruit).length);
  }
  expect([...stopped].sort()).toEqual([0, 1, 2, 3]);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('every button stays in reach, and Inside is no wider than its panel', async ({ page }) => {
      await open(page, 'game=fruit&seed=demo');
      await fromMenu(page, 'Inside');
      await expectToMatchTheScreen(page);
      for (const control of await page.locator('[data-control]').all())
        await expect(control).toBeInViewport({ ratio: 1 });
      const overflow = (panel) => panel.scrollWidth - panel.clientWidth;
      expect(await page.locator('.inside').evaluate(overflow)).toBe(0);
    });
  });
}
