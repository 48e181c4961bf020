/** The element, on a page of another origin with a strict policy. Crowds are in tests/other-browsers. */
import axe from 'axe-core';
import { HOSTILE_STYLES, serveHostSite } from '../support/host-site.js';
import { button, expect, open, skipThrough, test, view } from './page.ts';

let host;
test.beforeAll(async () => (host = await serveHostSite(process.env.SITE_URL)));
test.afterAll(() => host.stop());

const tag = (attributes) => `<reels-and-wheels display="sharp" ${attributes}></reels-and-wheels>`;
const SMALL = 'reels-and-wheels { width: 300px; float: left }';

const viewOf = (element) => element.evaluate(({ session }) => session?.view());
const tickOf = (element) => element.evaluate(({ session }) => session.tick);
const movesOf = (element) =>
  element.evaluate(({ session }) => session.recording().moves.map(([, action]) => action));

async function show(page, body, styles = SMALL) {
  await page.goto(host.page(body, styles));
  const element = page.locator('reels-and-wheels').first();
  await element.locator('canvas').waitFor();
  return element;
}

test('it takes keys only with the focus, speaks only then, and leaves the page as it was', async ({
  page,
}) => {
  const again = `<script type="module" src="${process.env.SITE_URL}element.js?again"></script>`;
  const body = `${again}<main><h1>Host</h1><input aria-label="Search">
    ${tag('game="slot" seed="demo"')}${tag('recording="fruit-1.json"')}</main>`;
  const slot = await show(page, body);
  const names = await page.evaluate(() => {
    window.heard = [];
    addEventListener('keydown', ({ key }) => window.heard.push(key));
    return Object.keys(window);
  });
  await button(page, 'Take over').waitFor();
  await page.keyboard.press('1');
  await expect(page.getByRole('status')).toHaveCount(0);
  for (const key of ['Tab', 'Tab', '2', 'Enter']) await page.keyboard.press(key);
  expect(await movesOf(slot)).toEqual(['key:2', 'key:Enter']);
  expect(await page.evaluate(() => window.heard)).toEqual(['1', 'Tab', 'Tab']);
  await expect(page.getByRole('group', { name: 'Slot Machine' }).getByRole('status')).toHaveText(
    /\w/,
  );

  const traces = await page.evaluate(async () => ({
    names: Object.keys(window),
    styles: document.styleSheets.length + document.adoptedStyleSheets.length,
    stored: [
      ...(await indexedDB.databases()),
      ...Object.keys(localStorage),
      ...(await caches.keys()),
    ],
    workers: await navigator.serviceWorker.getRegistrations(),
  }));
  expect(traces).toEqual({ names, styles: 1, stored: [], workers: [] });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.map(({ id }) => id)).toEqual([]);
});

test('it looks the same under hostile styles', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const pictures = [];
  for (const styles of ['', HOSTILE_STYLES]) {
    const element = await show(page, tag('game="fruit" seed="demo"'), SMALL + styles);
    pictures.push(await element.screenshot());
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
});

test('a recording is silent until touched, sleeps off screen, and can be taken over', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.sounds += 1;
      start.apply(this, args);
    };
  });
  await page.clock.install();
  const body = `<input>${tag('recording="fruit-1.json"')}<main></main>`;
  const element = await show(page, body, `${SMALL} main { height: 400vh }`);
  await page.getByRole('textbox').click();
  await page.clock.runFor(3000);
  expect(await movesOf(element)).not.toEqual([]);
  expect(await page.evaluate(() => window.sounds)).toBe(0);

  await page.evaluate(() => scrollTo(0, 1000));
  const ticksInASecond = async () => {
    const before = await tickOf(element);
    await page.clock.runFor(1000);
    return (await tickOf(element)) - before;
  };
  await expect.poll(ticksInASecond).toBe(0);
  await element.locator('canvas').click();
  await expect.poll(ticksInASecond).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => window.sounds)).toBeGreaterThan(0);

  await page.keyboard.press(' ');
  expect(await ticksInASecond()).toBe(0);
  await page.getByLabel('Timeline').fill('0');
  await button(page, 'Take over').click();
  await page.keyboard.press('t');
  expect((await movesOf(element)).at(-1)).toBe('coin-10p');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('it keeps its game when moved, follows its attributes, and tells its result', async ({
    page,
  }) => {
    const element = await show(
      page,
      `${tag('game="fruit" seed="demo" games="1"')}<main></main>`,
      '',
    );
    await page.evaluate(() => {
      window.results = [];
      document.addEventListener('result', ({ detail }) => window.results.push(detail));
    });
    await element.locator('[data-control=start]').tap();
    await element.evaluate(async (element) => {
      document.querySelector('main').append(element);
      element.remove();
      await new Promise(requestAnimationFrame);
      element.className = 'back';
      document.body.append(element);
    });
    await element.locator('canvas').waitFor();
    expect(await movesOf(element)).toEqual(['start']);
    const result = await element.evaluate(({ session }) => (session.settle(), session.result()));
    expect(await page.evaluate(() => window.results)).toEqual([result]);

    await element.evaluate((element) => element.setAttribute('game', 'poker'));
    await expect(element.locator('.box')).toHaveText(
      'Unknown game "poker"; choose from fruit, slot, toss-up, wheel, basic.',
    );
    await element.evaluate((element) => element.setAttribute('game', 'slot'));
    await element.locator('[data-control=bet-3]').tap();
    expect(await viewOf(element)).toMatchObject({ bet: 3 });
  });
});

test('twenty that are added, played and removed are all collected', async ({ page, context }) => {
  await page.goto(
    host.page('<main></main>', 'reels-and-wheels { float: left; width: 19%; height: 24vh }'),
  );
  await page.evaluate(async () => {
    const elements = Array.from({ length: 20 }, () => document.createElement('reels-and-wheels'));
    for (const [number, element] of elements.entries()) {
      element.setAttribute('game', 'slot');
      element.setAttribute('display', number === 0 ? 'crt' : 'sharp');
    }
    document.querySelector('main').append(...elements);
    const isShown = ({ shadowRoot }) => shadowRoot.querySelector('.screen:not([aria-busy]) canvas');
    while (!elements.every(isShown)) await new Promise(requestAnimationFrame);
    for (const { shadowRoot } of elements) shadowRoot.querySelector('[data-control]').click();
    window.gone = elements.flatMap((each) => [new WeakRef(each), new WeakRef(each.session)]);
    for (const element of elements) element.remove();
  });
  const tools = await context.newCDPSession(page);
  const left = async () => {
    await tools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.gone.filter((part) => part.deref()).length);
  };
  await expect.poll(left).toBe(0);
});

test(
  'the lines that Share offers play the game, or show it, on another site',
  { tag: '@main' },
  async ({ page }) => {
    await open(page, 'game=slot&seed=%22a%22%26b&rules=fixed');
    await skipThrough(page, 'bet-2');
    const played = await view(page);
    await button(page, 'Share').click();
    await page.getByText('Put it on your page').click();
    const lines = page.getByLabel('Lines to paste');
    const toPlay = await lines.inputValue();
    await page.getByLabel('To watch').check();
    await expect(lines).toHaveValue(/recording=/);
    const toWatch = await lines.inputValue();

    await page.goto(host.page(toPlay + toWatch, SMALL));
    await page.locator('[data-control=bet-2]').click();
    for (const element of await page.locator('reels-and-wheels').all()) {
      await element.locator('canvas').waitFor();
      await element.evaluate(({ session }) => session.step(10_000));
      expect(await viewOf(element)).toEqual(played);
    }
  },
);
