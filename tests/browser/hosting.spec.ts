/** The built page on somebody else's site: in a folder, and in a frame. */
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { workspace } from '../support/command.ts';
import { actions, downloadFrom, expect, test as base, untilShown } from './page.ts';
import { button, cutOff, tour, untilCached } from './tour.ts';

const FOLDER = 'fun/reels and wheels/';

const MANUAL = readFileSync('docs/hosting.md', 'utf8');
const [, SNIPPET] = /```html\n(.+?)```/s.exec(MANUAL);
const [SANDBOX] = /sandbox="[^"]+"/.exec(MANUAL);

async function listen(respond) {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const closed = once(server, 'close');
  return {
    port: server.address().port,
    async stop() {
      server.close().closeAllConnections();
      await closed;
    },
  };
}

const test = base.extend({
  /** A site that knows nothing of the page, and has one of its own in the same folder. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const { path, write, remove } = workspace();
    cpSync('dist/page', path(FOLDER), { recursive: true });
    write(`${FOLDER}about.html`, '<link rel="icon" href="data:,"><h1>About us</h1>');
    const { port, stop } = await listen(sirv(path('')));
    await use({ url: new URL(FOLDER, `http://127.0.0.1:${port}`).href, stop });
    await stop();
    remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** Opens a second server's page, which holds the manual's snippet, and gives the frame. */
  embed: async ({ page, site }, use) => {
    let html;
    const blog = await listen((_, response) =>
      response.setHeader('Content-Type', 'text/html').end(html),
    );
    await use(async (snippet, host) => {
      html = snippet.replace('https://example.org/games/', site.url);
      await page.goto(`http://${host}:${blog.port}/`);
      const frame = page.frame({ url: ({ href }) => href.startsWith(site.url) });
      await untilShown(frame);
      return frame;
    });
    await blog.stop();
  },
});

test('from a folder, everything keeps to the policy and asks for nothing outside', async ({
  page,
  context,
  site,
}) => {
  const [requested, violations] = [[], []];
  context.on('request', (request) => requested.push(request.url()));
  await page.exposeFunction('violated', (what) => violations.push(what));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.violated(blockedURI)),
  );
  await page.goto('');
  await tour(page);
  expect(violations).toEqual([]);
  expect(requested).toContainEqual(expect.stringContaining('/assets/worker-'));
  expect(
    requested.filter((url) => !url.startsWith(site.url) && !/^(blob|data):/.test(url)),
  ).toEqual([]);
});

test('a static host has no rooms, and says so to whoever asks for one', async ({ page }) => {
  const asked = page.waitForResponse(/server\.json/);
  await page.goto('?game=wheel&room=new');
  await asked;
  await expect(page.getByRole('alert')).toContainText('Rooms need');
  await expect(button(page, 'Use my own words')).toBeVisible();
  await expect(button(page, 'Play together')).toHaveCount(0);
  await page.goto('?room=BBBBBB');
  await expect(page.getByRole('alert')).toContainText('no rooms');
});

test('the policy comes first, and stops inline code and other origins', async ({ context }) => {
  // Not the usual page, which would fail the test for these complaints.
  const page = await context.newPage();
  await page.goto('');
  await expect(page.locator('head > :first-child')).toHaveAttribute(
    'http-equiv',
    'Content-Security-Policy',
  );
  const outcome = await page.evaluate(async (elsewhere) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    const fetched = await fetch(elsewhere, { mode: 'no-cors' }).then(Boolean, () => false);
    return { ran: 'ran' in window, fetched };
  }, process.env.SITE_URL);
  expect(outcome).toEqual({ ran: false, fetched: false });
});

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one look at the chooser, all of it works offline, and the site’s own pages are left alone', async ({
    page,
    site,
  }) => {
    await page.goto('');
    await untilCached(page);
    const cached = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split('?')[0]);
    });
    const built = readdirSync('dist/page', { recursive: true }).filter(
      (name) =>
        !/^assets$|^sw\.js$|\.gz$|^preview\.png$|^server\.json$|^join\.html|^assets\/(guest|open-room)|^(assets\/)?element/.test(
          name,
        ),
    );
    expect(cached.sort()).toEqual(built.map((name) => new URL(name, site.url).href).sort());
    const tools = await page.context().newCDPSession(page);
    const { manifest } = await tools.send('Page.getAppManifest');
    expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });

    await page.goto('about.html');
    await expect(page.getByRole('heading')).toHaveText('About us');
    await cutOff(page, site);
    await page.goto('');
    await page.getByRole('link', { name: /Fruit Machine/ }).click();
    await untilShown(page);
    await tour(page);
  });

  test('framed by another site, it takes keys after a click, and fills the screen', async ({
    page,
    embed,
  }) => {
    await page.addInitScript(() => {
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = function (...args) {
        return (window.registering = register.apply(this, args));
      };
    });
    const frame = await embed(SNIPPET, 'localhost');
    await page.keyboard.type('t');
    await frame.locator('[data-control=coin-pound]').click();
    await page.keyboard.type('t');
    expect(await actions(frame)).toEqual(['coin-pound', 'coin-10p']);

    await button(frame, 'Full screen').click();
    await page.waitForFunction(() => document.fullscreenElement?.localName === 'iframe');

    // The browser may refuse such a frame its service worker, which must raise no complaint.
    await frame.waitForFunction(() => window.registering?.then(Boolean, Boolean));
  });

  test('in the manual’s sandbox, it caches, resumes and saves', async ({ page, embed }) => {
    const sandboxed = () => embed(SNIPPET.replace('<iframe', `<iframe ${SANDBOX}`), '127.0.0.1');
    let frame = await sandboxed();
    await frame.locator('[data-control=coin-pound]').click();
    await untilCached(frame);
    frame = await sandboxed();
    await button(frame, 'Menu').click();
    const { bytes } = await downloadFrom(page, button(frame, 'Save recording'));
    expect(JSON.parse(bytes).moves.map(([, action]) => action)).toEqual(['coin-pound']);
  });
});
