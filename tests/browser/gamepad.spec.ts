import { gamepad } from './hands.ts';
import { actions, button, expect, open, skipThrough, test } from './page.ts';
import { reaches, TO_FIRST_TURN } from './st.ts';
import { FEATS } from './whole-games.ts';

for (const [feat, perform] of FEATS)
  test(`a gamepad alone ${feat}`, ({ page }) => perform(page, gamepad));

test('a gamepad chooses a game, reads its help, changes settings and leaves', async ({ page }) => {
  await page.goto('');
  await page.getByRole('main').waitFor();
  const pad = await gamepad(page);
  await pad.use(page.getByRole('link', { name: /Slot Machine/ }));
  await expect(page.locator('[data-control=bet-1]')).toBeFocused();
  await pad.use(button(page, 'Display'));
  await pad.use(page.getByRole('radio', { name: 'Sharp' }));
  await expect(page.getByRole('radio', { name: 'Sharp' })).toBeChecked();
  await pad.push('b');
  await pad.use(button(page, 'Menu'));
  await pad.steerTo(page.getByLabel('Volume'));
  const volume = Number(await page.getByLabel('Volume').inputValue());
  await pad.push('left');
  expect(Number(await page.getByLabel('Volume').inputValue())).toBeCloseTo(volume - 0.05);
  await pad.push('b');
  await expect(page.locator('[data-control=bet-1]')).toBeFocused();

  await pad.type('4');
  await pad.push('b');
  expect(await actions(page)).toEqual(['key:4', 'key:Backspace']);

  await pad.use(button(page, 'Menu'));
  await pad.use(button(page, 'Help'));
  await pad.set('down', true);
  await expect(page.getByRole('dialog').getByText('not affiliated')).toBeInViewport();
  await pad.set('down', false);
  await pad.push('b');
  await pad.use(page.getByRole('link', { name: 'Games' }));
  await expect(page.getByRole('link', { name: 'Play: today' })).toBeFocused();
});

test('the stick steers, a held button acts once, and unplugging lets go', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
  await skipThrough(page, ...TO_FIRST_TURN);
  const pad = await gamepad(page);
  for (const id of ['buy-vowel', 'touch']) {
    await page.evaluate(async () => {
      for (const axes of [
        [0.9, 0.7],
        [0.2, -0.1],
      ]) {
        window.pads[1].axes = axes;
        await new Promise(requestAnimationFrame);
      }
    });
    await expect(page.locator(`[data-control=${id}]`)).toBeFocused();
  }
  await pad.set('a', true);
  await reaches(page, { touch: 48 });
  await page.evaluate(() => (window.pads = []));
  await expect.poll(async () => (await actions(page)).slice(-2)).toEqual(['touch', 'release']);
});

test('in full screen the deck lies beside the picture, and pedals are not taken for a pad', async ({
  page,
}) => {
  await page.clock.install();
  await open(page, 'game=fruit');
  await page.getByRole('button', { name: 'Full screen' }).click();
  const pad = await gamepad(page);
  await page.evaluate(() => (window.pads[0] = { mapping: '', buttons: [], axes: [0, -1] }));
  await pad.press('coin-pound');
  // Long enough for a direction that was held to repeat.
  await page.clock.runFor(700);
  await expect(page.locator('[data-control=coin-pound]')).toBeFocused();
  const [picture, deck] = await Promise.all(
    ['#screen', '.deck'].map((part) => page.locator(part).boundingBox()),
  );
  expect(deck.x).toBeGreaterThanOrEqual(picture.x + picture.width);
  await expect(page.locator('.deck')).toBeInViewport({ ratio: 1 });
});
