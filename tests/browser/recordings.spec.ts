import { replay } from '../../dist/index.js';
import { BAD, GOOD } from '../support/bad-recordings.ts';
import { workspace } from '../support/command.ts';
import { actions, differences, downloadFrom, drop, expect, open, test, watch } from './page.ts';

test('a recording plays back to the pixel, and the game in progress waits', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  await page.keyboard.press('t');
  await watch(page, 'game.json', GOOD);
  await expect(page.getByText('Verified')).toBeVisible();
  await page.keyboard.press('p');

  const end = replay(JSON.parse(GOOD));
  await page.getByLabel('Timeline').fill(`${end.tick - 20}`);
  await expect(page.getByRole('button', { name: 'Watch again' })).toBeVisible();
  expect(await differences(page, end.frame())).toBe(0);

  await page.getByRole('button', { name: 'Back to my game' }).click();
  await page.keyboard.press('t');
  expect(await actions(page)).toEqual(['coin-10p', 'coin-10p']);
});

test('a bad recording gets one sentence, and the game goes on', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  const { write, path, remove } = workspace();
  for (const { name, content, says } of BAD) {
    await page.getByLabel('Open a recording').setInputFiles(path(write(`${name}.json`, content())));
    await expect(page.getByRole('alert')).toHaveText(
      new RegExp(`^${name}\\.json: .*${says.source}`),
    );
    await page.locator('[data-control=coin-10p]').click();
  }
  remove();
  expect(await actions(page)).toHaveLength(BAD.length);
});

test('a recording can be dropped on the chooser', async ({ page }) => {
  await page.goto('');
  await page.getByRole('heading', { name: 'Reels & Wheels' }).waitFor();
  await drop(page, 'game.json', GOOD);
  await expect(page.getByText('Verified')).toBeVisible();
});

test('a seed that looks like a path makes a plain file name', async ({ page }) => {
  await open(page, `game=fruit&seed=${encodeURIComponent('../<My> Seed.exe')}`);
  const { name } = await downloadFrom(page, 'Save recording');
  expect(name).toBe('fruit-My-Seed-exe.json');
});
