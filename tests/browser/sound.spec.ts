/** What really comes out of howler. */
import { readFileSync } from 'node:fs';
import { loudestDuring } from './meter.ts';
import { expect, open, test, watch } from './page.ts';

for (const [game, key] of Object.entries({ fruit: 't', slot: '1', wheel: 'e' })) {
  test(`${game} makes sound after the first gesture, and muting it is remembered`, async ({
    page,
  }) => {
    const loudestOfKeys = async () => {
      await page.keyboard.press(key);
      return loudestDuring(page, () => page.keyboard.press(key));
    };
    const address = `game=${game}&seed=demo&display=sharp${game === 'wheel' ? '&start=shell' : ''}`;
    await open(page, address);
    expect(await page.evaluate(() => 'Howler' in window)).toBe(false);
    expect(await loudestOfKeys()).toBeGreaterThan(0.02);

    const mute = page.getByRole('button', { name: 'Mute' });
    await mute.click();
    await open(page, address.replace('demo', 'again'));
    await expect(mute).toHaveAttribute('aria-pressed', 'true');
    expect(await loudestOfKeys()).toBe(0);
  });
}

test('a recording is silent while it is sought through, and not when it plays', async ({
  page,
}) => {
  await open(page, 'game=slot&display=sharp');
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
