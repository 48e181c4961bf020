import {
  actions,
  button,
  clickOnScreen,
  expect,
  open,
  openQuickly,
  placeOf,
  promptOpen,
  test,
  verifyInNode,
  view,
} from './page.ts';

test(
  'a game played by real clicks verifies in Node with the same outcome',
  { tag: '@main' },
  async ({ page }) => {
    await openQuickly(page, 'game=fruit&seed=demo');
    await clickOnScreen(page, 'coin-pound');
    await clickOnScreen(page, 'coin-10p');
    do {
      await clickOnScreen(page, 'start');
      await promptOpen(page);
    } while (!(await view(page)).holdOffered);
    for (const id of ['hold-2', 'start', 'collect']) await clickOnScreen(page, id);

    expect((await actions(page)).slice(-4)).toEqual(['start', 'hold-2', 'start', 'collect']);
    expect(await verifyInNode(page)).toMatchObject({
      ok: true,
      seed: 'demo',
      view: await view(page),
    });
  },
);

test('keys play, and the live region tells what happened', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  for (const key of ['p', 'Shift+T', 'Alt+t', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toContainText('melon, melon, lemon. You win 10p');
  expect(await actions(page)).toEqual(['coin-pound', 'coin-10p', 'start']);
});

test('a held key counts once', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('t');
  expect(await actions(page)).toEqual(['coin-10p']);
});

test('Space presses a button that was tabbed to, but not one that was clicked', async ({
  page,
}) => {
  await open(page, 'game=fruit&seed=demo');
  await page.locator('[data-control=coin-pound]').focus();
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await page.locator('[data-control=coin-10p]').click();
  await expect(page.locator('button:focus')).toHaveCount(0);
  await page.keyboard.press('Space');
  expect(await actions(page)).toEqual(['coin-pound', 'coin-pound', 'coin-10p', 'start']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the picture and the buttons both take a tap', async ({ page }) => {
    await open(page, 'game=fruit&seed=demo');
    await page.touchscreen.tap(...(await placeOf(page, 'coin-pound')));
    await page.locator('[data-control=start]').tap();
    expect(await actions(page)).toEqual(['coin-pound', 'start']);
  });
});

test('a fixed number of games ends, and Undo takes the ending back', async ({ page }) => {
  await openQuickly(page, 'game=fruit&seed=demo&games=2');
  const start = page.locator('[data-control=start]');
  await start.click();
  await promptOpen(page);
  await start.click();
  await expect(page.getByRole('status')).toContainText(/Game over: £\d\.\d\d won in 2 games/);
  await expect(page.locator('[data-control]')).toHaveCount(0);
  expect(await verifyInNode(page)).toMatchObject({ ok: true, view: await view(page) });
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Undo').click();
  await expect(start).toBeEnabled();
});
