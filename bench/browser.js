import { chromium } from '@playwright/test';
import { createSession } from '../dist/index.js';
import { launchOptions } from '../scripts/browsers.js';
import { countWork, timeFirstPictures } from '../scripts/probes.js';
import { serve } from '../scripts/serve.js';
import { serveSidePage } from '../scripts/side-page.js';
import { median, report } from './measure.js';
import { PLAYERS } from './players.js';

const GAMES = Object.keys(PLAYERS);
/** Those whose own display mode is a tube. */
const WITH_TUBES = ['slot', 'wheel'];
const MODES = ['sharp', 'crt', 'st-colour', 'st-mono'];
const WINDOW = { width: 940, height: 500 };

/** 10 Mbit/s, with a round trip of 40 ms. */
const BROADBAND = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: -1 };

const IDLE_MS = 5000;
const SPINS = 10_000;
const CHANGES = 100;

export async function run() {
  const browser = await chromium.launch(launchOptions());
  const servers = await Promise.all([
    serve(),
    serveSidePage('bench/bare-page'),
    serveSidePage('tests/browser/parts-page'),
  ]);
  const [site, bare, cards] = servers.map(({ url }) => url);

  /** Does some work in a tab with nothing cached or stored. */
  const inTab = async (work, viewport = WINDOW) => {
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    const result = await work(page, await page.context().newCDPSession(page));
    await page.close();
    return result;
  };
  try {
    await firstPictures(inTab, site, bare);
    await inTab((page) => frames(page, cards), { width: 960, height: 720 });
    await idling(inTab, site);
    await inTab((page, tools) => leaks(page, tools, site), { width: 640, height: 400 });
  } finally {
    await browser.close();
    for (const server of servers) server.stop();
  }
}

async function firstPictures(inTab, site, bare) {
  for (const [where, network] of [
    ['locally', undefined],
    ['on broadband', BROADBAND],
  ]) {
    const load = (url, pictures) =>
      inTab(async (page, tools) => {
        await tools.send('Network.enable');
        if (network) await tools.send('Network.emulateNetworkConditions', network);
        await page.addInitScript(timeFirstPictures);
        // Until the last tab's processes have ended.
        await page.waitForTimeout(300);
        await page.goto(url, { waitUntil: 'commit' });
        return page.evaluate((names) => Promise.all(names.map((name) => window[name])), pictures);
      });
    const ratios = GAMES.map(() => []);
    for (let round = 0; round < 15; round++) {
      const [bareMs] = await load(bare, ['webglPicture']);
      for (const [index, game] of GAMES.entries()) {
        const pictures = ['plainPicture', ...(WITH_TUBES.includes(game) ? ['webglPicture'] : [])];
        ratios[index].push((await load(`${site}?game=${game}`, pictures)).map((ms) => ms / bareMs));
      }
    }
    GAMES.forEach((game, index) => {
      const ratio = (place) => median(ratios[index].map((each) => each.at(place)));
      report(`${game}: playable ${where}, times bare`, ratio(0), { atMost: 1.5 });
      report(`${game}: finished display ${where}, times bare`, ratio(-1));
    });
  }
}

/** From a frame's indices to the GPU's last pixel. Two corners change, so all of it is drawn. */
async function frames(page, cards) {
  const session = createSession({ game: 'fruit', seed: 'bench' });
  session.press('coin-pound');
  session.press('start');
  const spin = Array.from({ length: 5 }, (_, index) => {
    session.step(3);
    const { width, height, pixels, palette } = session.frame();
    const marked = pixels.with(0, index).with(-1, index);
    return { width, height, pixels: marked, palette: palette.slice() };
  });
  await page.goto(cards);
  await page.evaluate((spin) => window.cards.show((window.spin = spin).at(-1)), spin);
  await page.locator('canvas').waitFor();

  const costs = MODES.map(() => []);
  for (let round = 0; round < 7; round++) {
    for (const [index, mode] of MODES.entries()) {
      costs[index].push(...(await page.evaluate(timeSpin, mode)));
    }
  }
  const [sharp, ...shaded] = costs.map(median);
  shaded.forEach((cost, index) =>
    report(`${MODES[index + 1]}: a frame, times one in sharp`, cost / sharp),
  );
}

async function timeSpin(mode) {
  const { screen, lookOf } = window.cards;
  screen.setLook(lookOf(mode, { pixelAspect: 1 }));
  while (screen.element.ariaBusy) await new Promise(requestAnimationFrame);
  const canvas = document.querySelector('canvas');
  const gl = canvas.getContext('webgl2');
  const finish = gl
    ? () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
    : () => canvas.getContext('2d').getImageData(0, 0, 1, 1);
  finish();
  return window.spin.map((frame) => {
    const start = performance.now();
    screen.show(frame, { ms: start, steady: false });
    finish();
    return performance.now() - start;
  });
}

async function idling(inTab, site) {
  for (const [what, query, bounds] of [
    ['fruit, still', 'game=fruit', { atMost: 2 }],
    ['slot, still', 'game=slot&machine=zx81', { atMost: 2 }],
    ['wheel, still', 'game=wheel&start=desktop', { atMost: 2 }],
    ['slot, cursor flashing, in sharp', 'game=slot&display=sharp'],
    ['slot, cursor flashing, in crt', 'game=slot&display=crt'],
  ]) {
    const busy = await inTab(async (page, tools) => {
      await page.goto(`${site}?${query}`);
      await page.locator('#screen:not([aria-busy]) canvas').waitFor();
      // Until the code for offline use has come and gone.
      await page.waitForTimeout(3000);
      await tools.send('Performance.enable');
      const read = async () => {
        const { metrics } = await tools.send('Performance.getMetrics');
        return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
      };
      const before = await read();
      await page.waitForTimeout(IDLE_MS);
      const after = await read();
      return (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
    });
    report(`${what}: main thread busy, per cent`, 100 * busy, bounds);
  }
}

async function leaks(page, tools, site) {
  const visit = async (game) => {
    if (await page.locator('#screen').count())
      await page.getByRole('link', { name: 'Games' }).click();
    await page.locator(`.card .primary[href^="?game=${game}"]`).click();
    await page.locator('#screen:not([aria-busy]) canvas').waitFor();
  };
  const measure = async () => {
    // At the chooser, where no player is left.
    await page.getByRole('link', { name: 'Games' }).click();
    await page.locator('.cards').waitFor();
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await tools.send('Runtime.getHeapUsage');
    const textures = await page.evaluate(() => window.counts.textures);
    return { heap: usedSize + backingStorageSize, textures };
  };
  await page.addInitScript(countWork);
  await page.goto(`${site}?game=fruit&seed=bench`);
  await page.locator('#screen').waitFor();
  for (const game of GAMES) {
    await visit(game);
    for (let press = 0; press < MODES.length; press++) await page.keyboard.press('F2');
  }

  const before = await measure();
  for (let change = 0; change < CHANGES; change++) {
    const game = GAMES[change % GAMES.length];
    await visit(game);
    await page.keyboard.press('F2');
    if (game === 'fruit') await page.evaluate(spinReels, SPINS / Math.ceil(CHANGES / GAMES.length));
  }
  await visit('fruit');
  const recording = await page.evaluate(() => window.reelsAndWheels.session.recording());
  const after = await measure();

  const spins = recording.moves.filter(([, action]) => action === 'start').length;
  const beyond = after.heap - before.heap - JSON.stringify(recording).length;
  report(`spins among ${CHANGES} changes of game and mode`, spins, { atLeast: SPINS });
  report('growth of the heap beyond the recording, MB', beyond / 1e6, { atMost: 5 });
  report('growth in GPU textures', after.textures - before.textures, { atMost: 0 });
}

async function spinReels(spins) {
  for (let spun = 0; spun < spins;) {
    const { session } = window.reelsAndWheels;
    session.settle();
    if (!session.press('start'))
      ['coin-pound', 'coin-10p', 'collect', 'refill'].some((id) => session.press(id));
    else if (++spun % 100 === 0) await new Promise(requestAnimationFrame);
  }
}
