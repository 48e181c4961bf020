import {
  button,
  choose,
  expect,
  fromMenu,
  newGame,
  open,
  openQuickly,
  recording,
  skipThrough,
  test,
  verifyInNode,
  view,
} from './page.ts';
import { reaches } from './st.ts';

test('bets by key and by button verify in Node', { tag: '@main' }, async ({ page }) => {
  await openQuickly(page, 'game=slot&seed=demo&rules=fixed');
  await page.keyboard.type('2.55');
  await page.locator('[data-key=Backspace]').click();
  await page.keyboard.press('Enter');
  await page.locator('[data-control=bet-4]').click();
  await reaches(page, { spins: 2, bet: 4 });
  await expect(page.getByRole('status')).toContainText('You have');
  const shown = await view(page);
  expect(await verifyInNode(page)).toMatchObject({ ok: true, game: 'slot', view: shown });
});

test('on the ZX81, a win lost to line 420 is explained, and paid under the fixed rules', async ({
  page,
}) => {
  await open(page, 'game=slot&seed=demo&machine=zx81');
  await expect(page.getByRole('table', { name: 'What pays' })).toContainText('never');
  await page.evaluate(() => {
    const { session } = window.reelsAndWheels;
    while (session.view().missedWin === 0) {
      session.press('bet-3');
      session.settle();
    }
  });
  await expect(page.getByRole('alert')).toContainText('Line 420 just cost you $15');
  for (const name of ['Look inside', 'Mend it', 'Close Inside']) await button(page, name).click();
  await expect(page.getByRole('table', { name: 'What pays' })).not.toContainText('never');
  expect((await recording(page)).options).toEqual({ rules: 'fixed', machine: 'zx81' });
  await skipThrough(page);
  const paid = await view(page);
  expect(paid).toMatchObject({ spins: 3, lastWin: 15, money: 6 });

  await fromMenu(page, 'Same luck, other machine');
  await expect(page).toHaveURL(/display=sharp&rules=fixed$/);
  expect(await view(page)).toEqual({ ...paid, screen: expect.anything() });
  await newGame(page, { choices: ['ZX81'] });
  await expect(page).toHaveURL(/machine=zx81$/);
});

test('a wrong option in the address gets a note and the default', async ({ page }) => {
  await open(page, 'game=slot&rules=kind&machine=zx81');
  await expect(page.getByRole('alert')).toContainText(
    'Unknown rules "kind"; choose from original, fixed',
  );
  expect((await recording(page)).options).toEqual({ rules: 'original', machine: 'zx81' });
});

test('a bet is taken whole or not at all, and the page says why', async ({ page }) => {
  await open(page, 'game=slot&seed=demo');
  await page.keyboard.type('-3\n');
  await expect(page.getByRole('alert')).toContainText('"-3" is not a bet');
  await page.keyboard.type('2,5\n');
  await choose(page, 'Pause');
  expect(await view(page)).toMatchObject({ bet: 2.5, spins: 0 });
  await page.keyboard.type('1.');
  await skipThrough(page);
  await page.keyboard.type('5\n');
  expect(await view(page)).toMatchObject({ bet: 1.5, spins: 1 });
});
