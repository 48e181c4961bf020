import { expect, open, promptOpen, recording, test, verifyInNode, view } from './page.ts';

test('bets by key and by button verify in Node', async ({ page }) => {
  await open(page, 'game=slot&seed=demo&rules=fixed&display=sharp');
  await page.keyboard.type('2.55');
  await page.locator('[data-key=Backspace]').click();
  await page.keyboard.press('Enter');
  await page.locator('[data-control=bet-4]').click();
  await promptOpen(page);
  await expect(page.getByRole('status')).toContainText('You have');
  const shown = await view(page);
  expect(shown).toMatchObject({ spins: 2, bet: 4 });
  expect(await verifyInNode(page)).toMatchObject({ ok: true, game: 'slot', view: shown });
});

test('a win lost to line 420 is explained, and one click fixes the rules', async ({ page }) => {
  await open(page, 'game=slot&seed=demo&machine=zx81&display=sharp');
  await expect(page.getByRole('table', { name: 'What pays' })).toContainText('never');
  await page.evaluate(() => {
    const { session } = window.reelsAndWheels;
    while (session.view().missedWin === 0) {
      session.press('bet-3');
      session.settle();
    }
  });
  await expect(page.getByRole('alert')).toContainText('Line 420 just cost you $15');
  await page.getByRole('button', { name: 'Play with the fixed rules' }).click();
  await expect(page.getByRole('table', { name: 'What pays' })).not.toContainText('never');
  expect((await recording(page)).options).toEqual({ rules: 'fixed', machine: 'zx81' });

  await page.getByLabel('Spectrum').check();
  await expect(page).toHaveURL(/display=sharp&rules=fixed$/);
});

test('a wrong option in the address gets a note and the default', async ({ page }) => {
  await open(page, 'game=slot&rules=kind&machine=zx81');
  await expect(page.getByRole('alert')).toContainText(
    'Unknown rules "kind"; choose from original, fixed',
  );
  expect((await recording(page)).options).toEqual({ rules: 'original', machine: 'zx81' });
});
