import { actions, expect, test } from './page.ts';
import { keys, reaches } from './st.ts';

test('"Play alone" seats rivals, and the live region tells their turn', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play alone' }).click();
  await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
  await page.getByRole('radio', { name: 'Sharp' }).check();
  await page.getByLabel('Seed').fill('alone');
  await page.getByLabel('Seed').press('Enter');
  await reaches(page, { screen: 'players' });
  await keys(page, '1', 'Enter', 'y');

  await page.locator('[role=status][aria-live]').evaluate((region) => {
    window.heard = [];
    const listener = new MutationObserver(() => window.heard.push(region.textContent.trim()));
    listener.observe(region, { childList: true, characterData: true, subtree: true });
  });
  await keys(page, 'Enter');
  const moves = await actions(page);
  await expect
    .poll(() => page.evaluate(() => window.heard.join(' / ')))
    .toMatch(/(BLITTER|SHIFTER) SPINS \/ FOR \$\d+ A LETTER, \1 CALLS ([A-Z]) \/ [^/]* \2\b/);
  expect(await actions(page)).toEqual(moves);
});
