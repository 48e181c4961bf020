/** Every panel and every kind of prompt, at a desk and on a phone. */
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { addResults, classOf } from '../../scripts/homework.js';
import { SPANISH } from '../contests/homework.js';
import { button, expect, fromMenu, open, skipThrough, test, view, watch } from './page.ts';
import { playWheel } from './st.ts';

async function check(page, place) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect.soft(found, place).toEqual([]);
}

async function checkDialog(page, name, inside = async () => {}) {
  await fromMenu(page, name);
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
      await button(page, 'Menu').click();
      await check(page, 'the menu');
      await button(page, 'Share').click();
      await page.getByRole('dialog').waitFor();
      await check(page, 'Share');
      await page.keyboard.press('Escape');
      for (const name of ['Help', 'Recent']) await checkDialog(page, name);
      await watch(page, 'game.json', readFileSync('tests/recordings/fruit-1.json'));
      await page.getByRole('button', { name: 'Next move' }).click();
      await check(page, 'the player');
      await button(page, 'Save video or picture').click();
      await page.getByRole('radio', { name: 'Part of it' }).check();
      await check(page, 'saving');
      await page.keyboard.press('Escape');
      await button(page, 'Back to my game').click();
      await open(await context.newPage(), 'game=fruit');
      await page.getByRole('alert').waitFor();
      await check(page, 'a game that has moved');
    });

    test('the fruit machine’s Inside and ending', async ({ page }) => {
      await open(page, 'game=fruit&seed=demo&games=1');
      await (device === 'desk' ? button(page, 'Inside').click() : fromMenu(page, 'Inside'));
      await page.getByRole('table').waitFor();
      await check(page, 'Inside');
      await skipThrough(page, 'start');
      await check(page, 'the ending');
    });

    test('the slot machine', async ({ page }) => {
      await open(page, 'game=slot&seed=demo');
      while ((await view(page)).missedWin === 0) await skipThrough(page, 'bet-1');
      await check(page, 'the game');
      await checkDialog(page, 'Help');
      if (device === 'phone') await button(page, 'Menu').click();
      await button(page, 'Inside').click();
      await page.getByLabel('By hand').check();
      await check(page, 'Inside');
      await button(page, 'Close Inside').click();
      await button(page, 'BREAK').click();
      await check(page, 'the editor');
      await checkDialog(page, 'Another BASIC program…');
    });

    test('Wheel', async ({ page }) => {
      await open(page, 'game=wheel&seed=demo');
      for (const screen of ['players', 'selector', 'play', 'solve', 'bonus', 'again']) {
        await playWheel(page, (shown) => shown.screen === screen && shown.called !== '');
        await check(page, screen);
      }
    });

    test('homework and its results', async ({ page }) => {
      await page.goto('');
      await addResults(page, classOf(3, SPANISH.slice(0, 4)));
      await check(page, 'the table');
      for (const name of [
        'Pupil 1',
        'Done',
        'All results',
        'Close',
        'Use my own words',
        'Set as homework',
        'Set 4 words',
      ]) {
        await button(page, name).click();
        await check(page, name);
      }
      const link = await page.getByLabel('Link to the homework').inputValue();
      await page.goto(link.replace('#', '&display=sharp#'));
      await page.getByLabel('Your name').fill('Ana');
      await check(page, 'who is playing');
      for (const name of ['Start', 'End game', 'Yes']) await button(page, name).click();
      await button(page, 'Practise these').waitFor();
      await check(page, 'the missed words');
    });

    test('the ST’s utilities and panels', async ({ page }) => {
      await open(page, 'game=wheel&start=desktop');
      for (const moves of [
        ['select:disk'],
        ['menu:view'],
        ['cancel', 'open:FILELIST.PRG', 'ok', 'yes', 'file-edit', 'ok'],
      ]) {
        await skipThrough(page, ...moves);
        await check(page, moves.join());
      }
      for (const name of ['Help', 'New game…', 'Disk A:', 'Printer', 'Top ten', 'My lists'])
        await checkDialog(page, name);
      await checkDialog(page, 'My lists', async () => {
        await page.getByLabel('Your list').fill('el gato;cat\nel perro;dog');
        await page.locator('.choices').waitFor();
        await check(page, 'a question about a list');
        await page
          .getByLabel('Your list')
          .fill('Answer,Topic\nTea,Things to drink at five\n123,Sums');
        await page.locator('.boards canvas').waitFor();
        for (const more of await page.locator('summary').all()) await more.click();
        await check(page, 'a new list');
        for (const name of [/^Save$/, 'More:', 'Edit:', 'Done', 'Share:', 'My lists', 'Play:']) {
          await page.getByRole('dialog').getByRole('button', { name }).click();
          await check(page, `${name}`);
        }
      });
    });
  });
}
