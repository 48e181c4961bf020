/** Installing, playing with the server gone, and going from one version to the next. */
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { decode } from 'fast-png';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { workspace } from '../support/command.ts';
import { actions, expect, open, recording, test as base, untilShown, watch } from './page.ts';
import { button, cutOff, tour, untilCached } from './tour.ts';

/** The date that npm gives every file in a tarball. */
const PACKED = new Date('1985-10-26T08:15:00Z');

const FRUIT = 'game=fruit&display=sharp';

const test = base.extend({
  /** A copy of the package, serving its page. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const { path, remove } = workspace();
    const publish = (folder) => {
      const page = path('dist/page');
      rmSync(page, { recursive: true });
      cpSync(folder, page, { recursive: true });
      for (const name of readdirSync(page)) utimesSync(join(page, name), PACKED, PACKED);
    };
    for (const name of ['dist', 'package.json']) cpSync(name, path(name), { recursive: true });
    symlinkSync(resolve('node_modules'), path('node_modules'), 'junction');
    publish('dist/page');
    const server = await serve(path('dist/cli.js'));
    await use({ ...server, publish });
    await server.stop();
    remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** Puts out the next version, and comes back to the tab, which makes it look. */
  release: ({ site }, use) =>
    use(async (page) => {
      await untilCached(page);
      site.publish(process.env.NEXT_VERSION);
      await expect(async () => {
        await page.dispatchEvent('html', 'visibilitychange');
        await expect(offer(page)).toContainText('A new version is ready', { timeout: 1000 });
      }).toPass({ timeout: 60_000, intervals: [0] });
    }),
});

test.use({ serviceWorkers: 'allow' });

test('offline after one visit, a text file is read', { tag: '@main' }, async ({ page, site }) => {
  await open(page, FRUIT);
  await untilCached(page);
  await cutOff(page, site);
  await page.goto('');
  await button(page, 'Use my own words').click();
  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('año\nniño') };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByRole('dialog')).toContainText('2 puzzles');
});

const offer = (page) => page.locator('.notice', { hasText: 'A new version' });
const isNextVersion = (page) => page.evaluate(() => 'isNextVersion' in window);

const noteReloading = (page) =>
  page.evaluate(() => navigation.addEventListener('navigate', () => (window.isReloading = true)));

/** After the tasks that are already waiting have had their turn. */
const isReloading = (page) =>
  page.evaluate(
    () => new Promise((resolve) => requestIdleCallback(() => resolve('isReloading' in window))),
  );

async function take(page, name = 'Update') {
  await Promise.all([page.waitForEvent('load'), button(page, name).click()]);
  await untilShown(page);
  expect(await isNextVersion(page)).toBe(true);
}

test('Chromium can install it, with icons of the sizes that it is promised', async ({ site }) => {
  // The usual context is incognito, where nothing can be installed.
  const profile = await chromium.launchPersistentContext('', launchOptions());
  try {
    const page = await profile.newPage();
    await page.goto(site.url);
    const tools = await profile.newCDPSession(page);
    const { errors, data } = await tools.send('Page.getAppManifest');
    const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
    expect([...errors, ...installabilityErrors]).toEqual([]);

    const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
    const icons = [...JSON.parse(data).icons, { src: apple, sizes: '180x180' }];
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    for (const { src, sizes } of icons) {
      const { width, height } = decode(await (await fetch(new URL(src, site.url))).arrayBuffer());
      expect(`${width}x${height}`).toBe(sizes);
    }
  } finally {
    await profile.close();
  }
});

test('nothing is fetched for offline use while a game is still on its way', async ({ page }) => {
  const held = [];
  await page.route('**/assets/slot-*.js', (route) => held.push(route));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.goto('');
  await page.getByRole('link', { name: /Slot Machine/ }).click();
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  for (const route of held) await route.continue();
  await page.clock.resume();
  await untilCached(page);
});

for (const [where, hinder] of Object.entries({
  missing: () => (window.tried = delete Navigator.prototype.serviceWorker),
  forbidden: () =>
    Object.defineProperty(navigator, 'serviceWorker', {
      get() {
        window.tried = true;
        throw new DOMException('Sandboxed', 'SecurityError');
      },
    }),
  refused: () => {
    navigator.serviceWorker.register = () => {
      window.tried = true;
      return Promise.reject(new DOMException('Denied', 'NotSupportedError'));
    };
  },
})) {
  test(`where service workers are ${where}, play goes on without a word`, async ({ page }) => {
    await page.addInitScript(hinder);
    await page.clock.install();
    await open(page, FRUIT);
    await page.clock.runFor(5000);
    await page.waitForFunction(() => window.tried);
    await page.keyboard.type('t');
    expect(await actions(page)).toEqual(['coin-10p']);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('an update waits for the last move to be stored, and goes on from it', async ({
  page,
  site,
  release,
}) => {
  await open(page, FRUIT);
  await page.keyboard.type('pt');
  await release(page);
  await cutOff(page, site);

  // A transaction that keeps itself alive, so that the next move has to queue behind it.
  await page.evaluate(() => {
    indexedDB.open('reels-and-wheels').onsuccess = ({ target }) => {
      const moves = target.result.transaction('moves', 'readwrite').objectStore('moves');
      window.jammed = true;
      const ask = () => window.jammed && (moves.count().onsuccess = ask);
      ask();
    };
  });
  await page.waitForFunction(() => window.jammed);
  await page.keyboard.type(' ');
  const { seed, moves } = await recording(page);
  expect(moves).toHaveLength(3);
  await noteReloading(page);
  await button(page, 'Update').click();
  await expect(offer(page)).toContainText('A new version is in use');
  expect([await isReloading(page), await isNextVersion(page)]).toEqual([false, false]);

  await Promise.all([page.waitForEvent('load'), page.evaluate(() => (window.jammed = false))]);
  await untilShown(page);
  expect(await isNextVersion(page)).toBe(true);
  expect(await recording(page)).toMatchObject({ seed, moves });
});

test('put off, it leaves the old version whole, and is offered again on the next visit', async ({
  page,
  site,
  release,
}) => {
  await open(page, FRUIT);
  await release(page);
  await button(page, 'Dismiss').click();
  await expect(offer(page)).toHaveCount(0);
  await cutOff(page, site);
  await tour(page);
  expect(await isNextVersion(page)).toBe(false);
  await expect(offer(page)).toContainText('A new version is ready');
});

test('loading the page is enough to find an update', async ({ page, site }) => {
  await open(page, FRUIT);
  await untilCached(page);
  site.publish(process.env.NEXT_VERSION);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  expect(await isNextVersion(page)).toBe(false);
  await take(page);
});

test('as the first gesture, Update lets the sound arrive before it changes workers', async ({
  page,
  release,
}) => {
  await open(page, FRUIT);
  await release(page);
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (...message) {
      sessionStorage.hadSound = 'Howler' in window;
      postMessage.apply(this, message);
    };
  });
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').dispatchEvent('click')]);
  expect(await page.evaluate(() => sessionStorage.hadSound)).toBe('true');
});

test('another tab is not reloaded, and says why a part of it will not open', async ({
  page,
  context,
  release,
}) => {
  await open(page, FRUIT);
  await untilCached(page);
  const other = await context.newPage();
  await open(other, `${FRUIT}&seed=second`);
  await other.keyboard.type('pp');
  await release(page);
  await expect(offer(other)).toContainText('A new version is ready');
  await button(other, 'Dismiss').click();

  await take(page);
  await other.keyboard.type('t');
  expect(await actions(other)).toEqual(['coin-pound', 'coin-pound', 'coin-10p']);
  await expect(offer(other)).toHaveCount(0);

  const tools = await context.newCDPSession(other);
  await tools.send('Network.clearBrowserCache');
  await watch(other, 'slot.json', readFileSync('tests/recordings/slot-1.json'));
  await expect(offer(other)).toContainText('may not open until you update');
  await take(other);
  expect(await actions(other)).toHaveLength(3);
});

test('the offer says so when it would stop a recording', async ({ page, release }) => {
  await open(page, FRUIT);
  await watch(page, 'slot.json', readFileSync('tests/recordings/slot-1.json'));
  await release(page);
  await expect(offer(page)).toContainText('stops the recording');
  await take(page, 'Update anyway');
});

test('if the last write fails, the page warns and asks again', async ({ page, release }) => {
  await open(page, FRUIT);
  await release(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const move = () => window.reelsAndWheels.session.press('coin-10p');
    navigator.serviceWorker.addEventListener('controllerchange', move);
  });
  await noteReloading(page);
  await button(page, 'Update').click();
  await expect(offer(page)).toContainText('Updating loses what has not been saved');
  expect(await isReloading(page)).toBe(false);
  expect(await actions(page)).toEqual(['coin-10p']);
  await take(page, 'Update anyway');
});
