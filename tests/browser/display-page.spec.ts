/** The displays as a player meets them: choosing one, full screen, and a browser that fails them. */
import { chromium } from '@playwright/test';
import { decode } from 'fast-png';
import { launchOptions } from '../../scripts/browsers.js';
import { MODE_NAMES, MODES } from '../../src/web/display/modes.ts';
import { countWork } from '../../scripts/probes.js';
import {
  actions,
  button,
  choose,
  clickOnScreen,
  differences,
  expect,
  open,
  recording,
  test,
  untilShown,
  untilStored,
  watch,
} from './page.ts';

const GAMES = ['basic', 'fruit', 'slot', 'wheel'];

test.use({ viewport: { width: 640, height: 400 } });

const picture = async (page) => (await page.locator('#screen').screenshot()).toString('base64');
const radio = (page, mode) => page.getByLabel(MODES[mode].label, { exact: true });
const pause = (page) => choose(page, 'Pause');

/** The picture, once two screenshots agree that nothing is left to fade. */
async function stillPicture(page) {
  await untilShown(page);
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
  await page.goto('?game=slot');
  await expect(radio(page, 'crt')).toBeChecked();
  await choose(page, 'ST mono');
  await untilStored(page);
  await page.goto('?game=fruit');
  await expect(radio(page, 'sharp')).toBeChecked();
  await page.goto('?game=slot&display=st-colour');
  await expect(radio(page, 'st-colour')).toBeChecked();
  await page.goto('?game=slot');
  await expect(radio(page, 'st-mono')).toBeChecked();
});

for (const mode of MODE_NAMES.slice(1)) {
  test(`${mode} survives two lost contexts in a row, with one canvas at all times`, async ({
    page,
  }) => {
    await open(page, `game=fruit&seed=demo&display=${mode}`);
    await page.keyboard.press('p');
    await pause(page);
    const [before, recorded] = [await stillPicture(page), await recording(page)];
    for (let loss = 0; loss < 2; loss++) {
      const canvases = await page.locator('#screen').evaluate(async (screen) => {
        const seen = [];
        const replaced = new Promise((resolve) => {
          new MutationObserver(() => {
            seen.push(
              [...screen.children].map((canvas) => (canvas.getContext('2d') ? 'plain' : 'tube')),
            );
            if (!screen.ariaBusy) resolve(seen);
          }).observe(screen, { childList: true });
        });
        screen.firstChild.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
        return replaced;
      });
      expect(canvases).toEqual([['plain'], ['tube']]);
      expect((await picture(page)) === before).toBe(true);
    }
    expect(await recording(page)).toEqual(recorded);
    await page.keyboard.press('t');
    await expect.poll(async () => (await picture(page)) === before).toBe(false);
  });
}

test('the first picture is plain, takes a click, and does not move when the tube comes', async ({
  page,
}) => {
  const held = [];
  await page.route('**/tube-painter-*', (route) => held.push(route));
  await page.goto('?game=wheel&start=shell');
  const canvas = page.locator('#screen canvas');
  const box = await canvas.boundingBox();
  await page.mouse.click(box.x + 0.32 * box.width, box.y + 0.29 * box.height);
  expect(await actions(page)).toEqual(['file-edit']);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await untilShown(page);
  expect(await canvas.boundingBox()).toEqual(box);
});

test('without WebGL the game runs in sharp, and says why', async ({ baseURL, viewport }) => {
  const browser = await chromium.launch(launchOptions('--disable-3d-apis'));
  try {
    const page = await browser.newPage({ baseURL, viewport });
    await open(page, 'game=fruit&seed=demo&display=crt');
    await expect(radio(page, 'sharp')).toBeChecked();
    await expect(radio(page, 'crt')).toBeDisabled();
    await button(page, 'Menu').click();
    await page.getByText(/need WebGL/).click();
    await page.keyboard.press('Escape');
    await clickOnScreen(page, 'coin-pound');
    expect(await actions(page)).toEqual(['coin-pound']);
    await pause(page);
    const frame = await page.evaluate(() => window.reelsAndWheels.session.frame());
    await expect.poll(() => differences(page, frame)).toBe(0);
  } finally {
    await browser.close();
  }
});

const fullScreenButton = (page) => page.getByRole('button', { name: 'Full screen' });
const isFullScreen = (page) => page.evaluate(() => !!document.fullscreenElement);

test('full screen gives the picture the whole window, and the bar comes when it is pointed at', async ({
  page,
}) => {
  const screenHeight = async () => (await page.locator('#screen').boundingBox()).height;
  await page.setViewportSize({ width: 1000, height: 640 });
  await open(page, 'game=fruit&seed=demo');
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.mouse.move(10, 300);
  expect(await screenHeight()).toBe(640);
  await expect(page.locator('.bar')).toHaveCSS('opacity', '0');
  await clickOnScreen(page, 'coin-pound');
  expect(await actions(page)).toEqual(['coin-pound']);
  await watch(page, 'empty.json', '');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });

  await page.mouse.move(635, 10);
  await expect(page.locator('.bar')).toHaveCSS('opacity', '1');
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(false);

  // Escape is the browser's own way out, which a test cannot press.
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(screenHeight).toBeLessThan(600);
});

test('in full screen, the bar at the top takes nothing from the foot of a tube', async ({
  page,
}) => {
  const foot = async () => {
    const { data } = decode(await page.screenshot());
    return Buffer.from(data.subarray(data.length * 0.95));
  };
  await page.setViewportSize({ width: 1000, height: 640 });
  await open(page, 'game=wheel&seed=demo&start=desktop&display=st-colour');
  await fullScreenButton(page).click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
  const pointAt = async (y, opacity) => {
    await page.mouse.move(10, y);
    await expect(page.locator('.bar')).toHaveCSS('opacity', opacity);
    return foot();
  };
  // The tube may still be taking its new size.
  await expect
    .poll(async () => (await pointAt(300, '0')).equals(await pointAt(10, '1')))
    .toBe(true);
});

for (const viewport of [
  { width: 360, height: 700 },
  { width: 700, height: 360 },
]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test('full screen keeps the deck in reach', async ({ page }) => {
      await open(page, 'game=fruit&seed=demo');
      await button(page, 'Menu').tap();
      await fullScreenButton(page).tap();
      await expect.poll(() => isFullScreen(page)).toBe(true);
      for (const control of await page.locator('[data-control]').all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
      }
      await expect(page.locator('#screen canvas')).toBeInViewport({ ratio: 0.99 });
      await page.locator('[data-control=coin-pound]').tap();
      expect(await actions(page)).toEqual(['coin-pound']);
      await button(page, 'Menu').tap();
      await fullScreenButton(page).tap();
      await expect.poll(() => isFullScreen(page)).toBe(false);
    });
  });
}
