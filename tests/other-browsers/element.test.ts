/** The element on a page of another origin, with a strict policy and hostile styles, in all three. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import { HOSTILE_STYLES, serveHostSite } from '../support/host-site.js';
import { launchChromium, launchFirefox } from './puppeteer.js';
import { visitor } from './visitor.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
const PICTURES = 'test-results/other-browsers';

let server, host;

beforeAll(async () => {
  mkdirSync(PICTURES, { recursive: true });
  server = await serve();
  host = await serveHostSite(server.url);
});

afterAll(async () => {
  host.stop();
  await server.stop();
});

/** Keeps count, in the browser, of whatever could outlast an element. */
function watchLeftovers() {
  const [contexts, waits, listeners, complaints] = [new Set(), new Set(), [], []];
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind === 'webgl2') contexts.add(context);
    return context;
  };
  for (const [ask, cancel] of [
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['setTimeout', 'clearTimeout'],
  ]) {
    const [asking, cancelling] = [window[ask], window[cancel]];
    window[ask] = (callback, delay) => {
      const id = asking((time) => (waits.delete(ask + id), callback(time)), delay);
      waits.add(ask + id);
      return id;
    };
    window[cancel] = (id) => (waits.delete(ask + id), cancelling(id));
  }
  for (const type of ['error', 'securitypolicyviolation'])
    addEventListener(type, (event) => complaints.push(event.message ?? event.violatedDirective));
  for (const target of [window, document]) {
    const listen = target.addEventListener;
    target.addEventListener = (type, listener, options) => {
      listeners.push({ type, signal: options?.signal });
      listen.call(target, type, listener, options);
    };
  }
  window.leftovers = () => ({
    contexts: [...contexts].filter((context) => !context.isContextLost()).length,
    waits: waits.size,
    listeners: listeners.filter(({ signal }) => !signal || !signal.aborted).map(({ type }) => type),
    complaints,
  });
}

function coloursIn({ width, data, channels }, { left, top, right, bottom }) {
  const colours = new Set();
  for (let y = Math.ceil(top) + 8; y < bottom - 8; y++) {
    for (let x = Math.ceil(left) + 8; x < right - 8; x++) {
      const at = (y * width + x) * channels;
      colours.add(data.subarray(at, at + 3).join());
    }
  }
  return colours.size;
}

describe.each(Object.keys(LAUNCHERS))('%s', (name) => {
  let browser;
  beforeAll(async () => void (browser = visitor(await LAUNCHERS[name]())), 120_000);
  afterAll(() => browser.close(), 60_000);

  async function click(id, selector) {
    const middle = (id, selector) => {
      const found = document.getElementById(id).shadowRoot?.querySelector(selector);
      const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
      return width ? [x + width / 2, y + height / 2] : null;
    };
    await browser.until(middle, id, selector).not.toBeNull();
    await browser.clickAt(...(await browser.evaluate(middle, id, selector)));
  }

  const reaches = (id, view) =>
    browser.until((id) => document.getElementById(id).session.view(), id).toMatchObject(view);

  async function picture(title) {
    const png = await browser.screenshot();
    writeFileSync(`${PICTURES}/${name}-${title}.png`, png);
    return decode(png);
  }

  test('plays three elements independently, and fetches no game for one off screen', async () => {
    const body = `
      <reels-and-wheels id="one" game="slot" seed="demo"></reels-and-wheels>
      <reels-and-wheels id="two" game="slot" seed="demo" display="sharp"></reels-and-wheels>
      <reels-and-wheels id="three" game="fruit" seed="demo"></reels-and-wheels>
      <input><main></main><reels-and-wheels id="far" game="wheel"></reels-and-wheels>`;
    const styles = `body { display: flex; flex-wrap: wrap; align-items: start }
      reels-and-wheels, input { width: 240px } main { width: 100%; height: 400vh }`;
    await browser.goto(host.page(body, styles + HOSTILE_STYLES));
    await click('one', 'canvas');
    await browser.type('2.5\n');
    await reaches('one', { spins: 1, bet: 2.5 });
    await click('two', '[data-control=bet-4]');
    await reaches('two', { spins: 1, bet: 4 });
    await click('three', '[data-control=coin-pound]');
    await browser.type(' ');
    await reaches('three', { games: 1, credits: 9 });
    await browser.click('input');
    await browser.type('1 ');
    await browser.until(() => document.querySelector('input').value).toBe('1 ');
    await picture('three-elements');
    const moves = await browser.evaluate(() =>
      [...document.querySelectorAll('reels-and-wheels')].map(
        ({ session }) => session?.recording().moves.length ?? 'none',
      ),
    );
    expect(moves).toEqual([4, 1, 2, 'none']);

    const games = () =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => /\/(fruit|slot|wheel)-.*\.js$/.test(name)).length;
    expect(await browser.evaluate(games)).toBe(2);
    await browser.evaluate(() => document.getElementById('far').scrollIntoView());
    await click('far', '[data-control=players-2]');
    await browser.type('ann');
    await reaches('far', { input: 'ANN' });
    expect(await browser.evaluate(games)).toBe(3);
  });

  test('shows twenty pictures at once, and leaves nothing when they go', async () => {
    const styles = 'reels-and-wheels { float: left; width: 19%; height: 24vh } body { margin: 0 }';
    await browser.goto(host.page('<main></main>', styles));
    await browser.evaluate(watchLeftovers);
    // WebKit's driver has a timer of its own.
    const { waits } = await browser.evaluate(() => window.leftovers());
    await browser.evaluate(() => {
      for (let number = 0; number < 20; number++) {
        const element = document.createElement('reels-and-wheels');
        element.id = `n${number}`;
        element.setAttribute('game', number % 4 ? 'slot' : 'fruit');
        element.setAttribute('display', 'crt');
        document.querySelector('main').append(element);
      }
    });
    const canvases = () =>
      [...document.querySelectorAll('reels-and-wheels')].flatMap(({ id, shadowRoot }) => {
        const canvas = shadowRoot.querySelector('.screen:not([aria-busy]) canvas');
        const place = canvas?.getBoundingClientRect().toJSON();
        return canvas ? [{ id, place, isTube: !canvas.getContext('2d') }] : [];
      });
    await browser.until(canvases).toHaveLength(20);

    // One that went without a tube gets one when it is played.
    const plain = (await browser.evaluate(canvases)).find(({ isTube }) => !isTube);
    await click(plain.id, 'canvas');
    await browser
      .until(canvases)
      .toContainEqual(expect.objectContaining({ id: plain.id, isTube: true }));
    await click(plain.id, '[aria-label=Mute]');
    await browser.until(() => window.leftovers().contexts).toBe(6);
    const blank = async () => {
      const [shown, image] = [await browser.evaluate(canvases), await picture('twenty-elements')];
      return shown.filter(({ place, isTube }) => coloursIn(image, place) < (isTube ? 100 : 2));
    };
    await expect.poll(blank, { timeout: 30_000 }).toEqual([]);

    await browser.evaluate(() => document.querySelector('main').replaceChildren());
    await browser
      .until(() => window.leftovers())
      .toEqual({ contexts: 0, waits, listeners: [], complaints: [] });
  });
});
