/** What really comes out of howler. */
import { readFileSync } from 'node:fs';
import { loudestDuring } from './meter.ts';
import { expect, open, test, untilStored, watch } from './page.ts';

for (const [game, key] of Object.entries({ fruit: 't', slot: '1', wheel: 'e' })) {
  test(`${game} makes sound after the first gesture, and muting it is remembered`, async ({
    page,
  }) => {
    const loudestOfKeys = async () => {
      await page.keyboard.press(key);
      return loudestDuring(page, () => page.keyboard.press(key));
    };
    const address = `game=${game}&seed=demo${game === 'wheel' ? '&start=shell' : ''}`;
    await open(page, address);
    expect(await page.evaluate(() => 'Howler' in window)).toBe(false);
    expect(await loudestOfKeys()).toBeGreaterThan(0.02);

    const mute = page.getByRole('button', { name: 'Mute' });
    await mute.click();
    await untilStored(page);
    await open(page, address.replace('demo', 'again'));
    await expect(mute).toHaveAttribute('aria-pressed', 'true');
    expect(await loudestOfKeys()).toBe(0);
  });
}

test('a recording is silent while it is sought through, and not when it plays', async ({
  page,
}) => {
  await open(page, 'game=slot');
  await watch(page, 'game.json', readFileSync('tests/recordings/fruit-1.json'));
  await page.getByRole('button', { name: 'Next tick' }).click();
  const seekAbout = async (time) => {
    await page.getByLabel('Timeline').fill(`${[900, 0, 400, 1200, 100][time]}`);
    await page.getByRole('button', { name: 'Next move' }).click();
  };
  expect(await loudestDuring(page, seekAbout)).toBe(0);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  expect(await loudestDuring(page, () => {})).toBeGreaterThan(0.02);
});

test('sound comes back after the browser suspends it, without what it missed', async ({ page }) => {
  await page.clock.install();
  await open(page, 'game=fruit&seed=demo');
  await page.keyboard.press('t');
  expect(await loudestDuring(page, () => page.keyboard.press('t'))).toBeGreaterThan(0.02);
  await page.evaluate(async () => {
    const { ctx } = window.Howler;
    await ctx.suspend();
    // As a browser does until the next gesture.
    ctx.resume = () => new Promise(() => {});
    window.reelsAndWheels.session.press('coin-pound');
  });
  await page.clock.runFor(2000);
  await page.evaluate(() => delete window.Howler.ctx.resume);
  await page.keyboard.press('Shift');
  expect(await loudestDuring(page, () => {})).toBe(0);
  expect(await loudestDuring(page, () => page.keyboard.press('t'))).toBeGreaterThan(0.02);
});
