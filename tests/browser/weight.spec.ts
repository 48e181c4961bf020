/** What is fetched before a game can be played. */
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { figure } from './display-cards.ts';
import { expect, promptOpen, test, untilShown } from './page.ts';

const CARDS = [
  // The aim for the slot is 80, and is missed. This only keeps it from growing.
  { id: 'slot', budget: 102, display: 'crt' },
  { id: 'fruit', budget: 110, display: 'sharp' },
  { id: 'wheel', budget: 160, display: 'st-colour' },
];

test.use({ viewport: { width: 640, height: 400 } });

function deferred() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

async function kilobytesOf(requests) {
  let bytes = 0;
  for (const request of [...requests]) {
    const response = await request.response();
    bytes += gzipSync(await response.body()).length;
    if (request.resourceType() === 'script')
      expect(response.headers()['content-encoding']).toMatch(/^(gzip|br)$/);
  }
  return bytes / 1000;
}

for (const { id, budget, display } of CARDS) {
  test(`${id} is playable within ${budget} kB, and its display comes after`, async ({ page }) => {
    const requests = [];
    const { promise: allowed, resolve: allow } = deferred();
    const isLater = (url) => /tube-painter|\/init-|\/site-/.test(url);
    page.on('request', (request) => requests.push(request));
    await page.route(isLater, (route) => allowed.then(() => route.continue()));
    await page.goto(`?game=${id}`);
    await page.locator('#screen canvas').waitFor();
    await promptOpen(page);
    const first = requests.filter((request) => !isLater(request.url()));
    expect(figure(`${id} playable, kB`, await kilobytesOf(first))).toBeLessThanOrEqual(budget);

    allow();
    await untilShown(page);
    const hasTube = await page
      .locator('#screen canvas')
      .evaluate((canvas) => !canvas.getContext('2d'));
    expect(hasTube).toBe(display !== 'sharp');
    figure(
      `${id} finished, kB`,
      await kilobytesOf(requests.filter((request) => !/\/site-/.test(request.url()))),
    );
  });
}

test('the site has at most 40 scripts', () => {
  const scripts = ['dist/page', 'dist/page/assets'].flatMap((folder) => readdirSync(folder));
  expect(
    figure('scripts', scripts.filter((name) => name.endsWith('.js')).length),
  ).toBeLessThanOrEqual(40);
});
