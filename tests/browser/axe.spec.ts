/** Every panel and every kind of prompt, at a desk and on a phone. */
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, open, skipThrough, test, view, watch } from './page.ts';
import { playWheel } from './st.ts';

async function check(page, place) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, place).toEqual([]);
}

async function checkDialog(page, name, inside = async () => {}) {
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor();
  await inside();
  await check(page, name);
  await page.keyboard.press('Escape');
}

for (const [device, options] of Object.entries({
  desk: {},
  phone: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`axe finds nothing, on a ${device}, in`, () => {
    test.use({ ...options, reducedMotion: 'reduce' });

    test('the chooser, the fruit machine and the studio', async ({ page, context }) => {
      await page.goto('?game=none');
      await page.getByRole('alert').waitFor();
      await check(page, 'the chooser');
      await open(page, 'game=fruit&seed=demo');
      await skipThrough(page, 'coin-pound', 'start');
      await check(page, 'the game');
      for (const name of ['Help', 'Share', 'Recent']) await checkDialog(page, name);
      await watch(page, 'game.json', readFileSync('tests/recordings/fruit-1.json'));
      await page.getByRole('button', { name: 'Next move' }).click();
      await check(page, 'the player');
      const second = await context.newPage();
      await open(second, 'game=fruit');
      await second.getByRole('alert').waitFor();
      await check(second, 'a second tab');
    });

    test('the slot machine', async ({ page }) => {
      await open(page, 'game=slot&seed=demo&display=sharp');
      while ((await view(page)).missedWin === 0) await skipThrough(page, 'bet-1');
      await check(page, 'the game');
      await checkDialog(page, 'Help');
    });

    test('Wheel', async ({ page }) => {
      await open(page, 'game=wheel&seed=demo&display=sharp');
      for (const screen of ['players', 'selector', 'play', 'solve', 'bonus', 'again']) {
        await playWheel(page, (shown) => shown.screen === screen && shown.called !== '');
        await check(page, screen);
      }
    });

    test('the ST’s utilities and panels', async ({ page }) => {
      await open(page, 'game=wheel&start=desktop&display=sharp');
      for (const moves of [['select:disk'], ['menu:view'], ['cancel', 'open:FILEEDIT.PRG', 'ok']]) {
        await skipThrough(page, ...moves);
        await check(page, moves.join());
      }
      await checkDialog(page, 'Help');
      await checkDialog(page, 'Disk A:…');
      await checkDialog(page, 'Your own puzzles');
      await checkDialog(page, 'Your own puzzles', async () => {
        await page
          .getByLabel('Your list')
          .fill('Answer,Topic\nTea,Things to drink at five\n123,Sums');
        await page.locator('.boards canvas').waitFor();
        for (const more of await page.locator('summary').all()) await more.click();
      });
    });
  });
}
