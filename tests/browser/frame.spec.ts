/** The frame around the screen: the chooser, the seed, the speed, the help and the sound. */
import {
  actions,
  button,
  choose,
  expect,
  fromMenu,
  newGame,
  open,
  recording,
  test,
  untilShown,
} from './page.ts';

const DRAWN_SEED = /^[a-z]+-[a-z]+-\d{3}$/;

const tick = (page) => page.evaluate(() => window.reelsAndWheels.session.tick);

test('one click plays, and a visit to the chooser keeps the game', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: /Fruit Machine/ }).click();
  await page.locator('[data-control=coin-pound]').click();
  expect((await recording(page)).seed).toMatch(DRAWN_SEED);
  await expect(page).toHaveURL(/\?game=fruit$/);
  await page.getByRole('link', { name: 'Games' }).click();
  await page.goBack();
  await untilShown(page);
  expect(await actions(page)).toEqual(['coin-pound']);
});

test('a typed seed is tidied and never reaches the game; New game draws another', async ({
  page,
}) => {
  await open(page, 'game=fruit&seed=Demo');
  await fromMenu(page, 'New game… seed Demo');
  const box = page.getByLabel('Seed');
  await button(page, 'Play Demo again').click();
  await expect(box).toHaveValue('Demo');
  await box.clear();
  await box.pressSequentially(' <b>Top Tip ');
  expect(await actions(page)).toEqual([]);
  await box.press('Enter');
  await expect(page).toHaveURL(/seed=%3Cb%3Etop\+tip/);
  expect(await recording(page)).toMatchObject({ seed: '<b>top tip', moves: [] });

  await newGame(page);
  expect((await recording(page)).seed).toMatch(DRAWN_SEED);
  await expect(page).toHaveURL(/\?game=fruit&display=sharp$/);
});

test('a wrong value in the address gets a note and the default', async ({ page }) => {
  await open(page, `game=fruit&display=vhs&seed=${'x'.repeat(257)}`);
  await expect(page.getByRole('alert')).toContainText(
    /Unknown display "vhs"; choose from sharp.*1 to 256/,
  );
  await expect(page.getByLabel('Sharp')).toBeChecked();
  await page.goto('?game=poker');
  await expect(page.getByRole('alert')).toContainText('Unknown game "poker"');
  await expect(page.getByRole('link', { name: /Fruit Machine/ })).toBeVisible();
});

test('time runs at the chosen speed, and stands still in a hidden tab', async ({ page }) => {
  await page.clock.install();
  await open(page, 'game=fruit&seed=demo');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const ticksInTwoSeconds = async () => {
    const before = await tick(page);
    await page.clock.runFor(2000);
    return (await tick(page)) - before;
  };
  for (const [label, ticks] of [
    ['½', 50],
    ['4', 400],
    ['Pause', 0],
    ['1', 100],
  ]) {
    await choose(page, label);
    expect(await ticksInTwoSeconds()).toBe(ticks);
  }
  for (const [hidden, ticks] of [
    [true, 0],
    [false, 100],
  ]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    expect(await ticksInTwoSeconds()).toBe(ticks);
  }
});

test('the help gives the keys and the odds, and keeps keys from the game', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  await fromMenu(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText(/Insert 10p.*163\.80%.*not affiliated/);
  await page.keyboard.press('p');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('t');
  expect(await actions(page)).toEqual(['coin-10p']);
});
