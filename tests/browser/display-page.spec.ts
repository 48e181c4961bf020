/** The displays as a player meets them: choosing one, full screen, and a browser that fails them. */
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browsers.js';
import { MODE_NAMES, MODES } from '../../src/web/display/modes.ts';
import { countWork } from '../../scripts/probes.js';
import { actions, clickOnScreen, expect, open, recording, test } from './page.ts';

const GAMES = readdirSync('src/web/games').filter((name) => !name.includes('.'));

test.use({ viewport: { width: 640, height: 400 } });

const picture = async (page) => (await page.locator('#screen').screenshot()).toString('base64');
const radio = (page, mode) => page.getByRole('radio', { name: MODES[mode].label, exact: true });
const pause = (page) => page.getByRole('radio', { name: 'Pause' }).check();

/** The picture, once two screenshots agree that nothing is left to fade. */
async function stillPicture(page) {
  for (let last; ;) {
    const now = await picture(page);
    if (now === last) return now;
    last = now;
  }
}

for (const game of GAMES) {
  test(`F2 takes ${game} through every mode, and no texture is left behind`, async ({ page }) => {
    await page.addInitScript(countWork);
    await open(page, `game=${game}&seed=demo&display=sharp`);
    await pause(page);
    const lap = async () => {
      const pictures = [];
      for (const mode of MODE_NAMES) {
        await expect(radio(page, mode)).toBeChecked();
        pictures.push(await stillPicture(page));
        await page.keyboard.press('F2');
      }
      return { pictures, textures: await page.evaluate(() => window.counts.textures) };
    };
    const first = await lap();
    expect(new Set(first.pictures).size).toBe(MODE_NAMES.length);
    expect(await lap()).toEqual(first);
  });
}

test('each game remembers its own mode, and the address overrides it', async ({ page }) => {
  await open(page, 'game=slot');
  await expect(radio(page, 'crt')).toBeChecked();
  await radio(page, 'st-mono').check();
  await open(page, 'game=fruit');
  await expect(radio(page, 'sharp')).toBeChecked();
  await open(page, 'game=slot&display=st-colour');
  await expect(radio(page, 'st-colour')).toBeChecked();
  await open(page, 'game=slot');
  await expect(radio(page, 'st-mono')).toBeChecked();
});

/** Loses the canvas's context, and gives the means to restore it. */
const loseContext = (page) =>
  page.evaluateHandle(async () => {
    const canvas = document.querySelector('#screen canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await new Promise((lost) => canvas.addEventListener('webglcontextlost', lost));
    return extension;
  });

for (const mode of MODE_NAMES) {
  test(`${mode} survives two lost contexts in a row`, async ({ page }) => {
    await open(page, `game=fruit&seed=demo&display=${mode}`);
    await page.keyboard.press('p');
    await pause(page);
    const [before, recorded] = [await stillPicture(page), await recording(page)];
    for (let loss = 0; loss < 2; loss++) {
      await (await loseContext(page)).evaluate((extension) => extension.restoreContext());
      await expect.poll(async () => (await picture(page)) === before).toBe(true);
    }
    expect(await recording(page)).toEqual(recorded);
    await page.keyboard.press('t');
    await expect.poll(async () => (await picture(page)) === before).toBe(false);
  });
}

test('a context that is never restored is replaced', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo&display=crt');
  await pause(page);
  const before = await stillPicture(page);
  for (let loss = 0; loss < 2; loss++) {
    await loseContext(page);
    await page.waitForFunction(
      () =>
        document.querySelector('#screen canvas')?.getContext('webgl2').isContextLost() === false,
    );
    await expect.poll(async () => (await picture(page)) === before).toBe(true);
  }
});

test('without WebGL the game runs in sharp, and says why', async ({ baseURL, viewport }) => {
  const browser = await chromium.launch(launchOptions('--disable-3d-apis'));
  try {
    const page = await browser.newPage({ baseURL, viewport });
    await open(page, 'game=fruit&seed=demo&display=crt');
    await expect(radio(page, 'sharp')).toBeChecked();
    await expect(radio(page, 'crt')).toBeDisabled();
    await expect(page.getByText(/need WebGL/)).toBeVisible();
    await clickOnScreen(page, 'coin-pound');
    expect(await actions(page)).toEqual(['coin-pound']);
    await pause(page);
    await page.waitForFunction(() => {
      const { width, height, pixels, palette } = window.reelsAndWheels.session.frame();
      const canvas = document.querySelector('#screen canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const isRight = (colour, at) =>
        [0, 1, 2].every((channel) => data[at * 4 + channel] === palette[colour * 3 + channel]);
      return pixels.every(isRight);
    });
  } finally {
    await browser.close();
  }
});

const fullScreenButton = (page) => page.getByRole('button', { name: 'Full screen' });
const isFullScreen = (page) => page.evaluate(() => !!document.fullscreenElement);

test('full screen gives the picture the whole window, with the panels in a drawer', async ({
  page,
}) => {
  const screenWidth = async () => (await page.locator('#screen').boundingBox()).width;
  await open(page, 'game=fruit&seed=demo');
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.mouse.move(10, 10);
  expect(await screenWidth()).toBe(640);
  await expect(radio(page, 'crt')).not.toBeInViewport();
  await clickOnScreen(page, 'coin-pound');
  expect(await actions(page)).toEqual(['coin-pound']);

  await page.mouse.move(635, 200);
  await radio(page, 'crt').check();
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(false);

  // Escape is the browser's own way out, which a test cannot press.
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(screenWidth).toBeLessThan(400);
});

for (const viewport of [
  { width: 360, height: 700 },
  { width: 700, height: 360 },
]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('full screen keeps the deck in reach', async ({ page }) => {
      await open(page, 'game=fruit&seed=demo');
      await fullScreenButton(page).tap();
      await expect.poll(() => isFullScreen(page)).toBe(true);
      for (const button of await page.locator('[data-control]').all()) {
        await expect(button).toBeInViewport({ ratio: 1 });
      }
      await expect(page.locator('#screen canvas')).toBeInViewport({ ratio: 0.99 });
      await page.locator('[data-control=coin-pound]').tap();
      expect(await actions(page)).toEqual(['coin-pound']);
      await fullScreenButton(page).tap();
      await expect.poll(() => isFullScreen(page)).toBe(false);
    });
  });
}
