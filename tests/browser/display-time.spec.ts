/** The loop and the screen, on a clock that the test turns. */
import { countWork, takeOverTime } from '../../scripts/probes.js';
import { expect, recording, test as base, untilShown } from './page.ts';

const refresh = (page, frames) =>
  page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await window.refresh();
  }, frames);

const counts = (page) => page.evaluate(() => window.counts);

const test = base.extend({
  /** Opens a game on its first frame, with nothing stored to resume, so every run is alike. */
  openStopped: async ({ browser, baseURL }, use) => {
    let page;
    await use(async (query, hertz) => {
      await page?.close();
      page = await browser.newPage({ baseURL, viewport: { width: 480, height: 300 } });
      await page.addInitScript(takeOverTime, hertz);
      await page.addInitScript(countWork);
      await page.goto(`?${query}`);
      await page.locator('#screen').waitFor();
      await page.locator('#screen canvas').waitFor();
      await refresh(page, 1);
      await untilShown(page);
      return page;
    });
    await page?.close();
  },
});

async function spin(page) {
  await page.keyboard.press('p');
  await page.keyboard.press(' ');
  await expect(page.locator('[data-control]')).toHaveCount(0);
}

test('a spin lasts as long at 30, 60 and 144 Hz', async ({ openStopped }) => {
  const lengths = [];
  for (const hertz of [30, 60, 144]) {
    const page = await openStopped('game=fruit&seed=demo', hertz);
    await spin(page);
    const { ms, ticks } = await page.evaluate(async () => {
      const [start, firstTick] = [performance.now(), window.reelsAndWheels.session.tick];
      while (!document.querySelector('[data-control]')) await window.refresh();
      const ticks = window.reelsAndWheels.session.tick - firstTick;
      return { ms: performance.now() - start, ticks };
    });
    expect(Math.abs(ticks - ms / 20)).toBeLessThanOrEqual(1);
    lengths.push(ms);
  }
  expect(Math.min(...lengths)).toBeGreaterThan(1000);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1000 / 30 + 20);
});

test('changing the mode during a spin changes nothing in the recording', async ({
  openStopped,
}) => {
  const recordings = [];
  for (const key of ['Shift', 'F2']) {
    const page = await openStopped('game=fruit&seed=demo&display=sharp', 10);
    await spin(page);
    for (let press = 0; press < 5; press++) {
      await refresh(page, 1);
      await page.keyboard.press(key);
    }
    await expect(page.locator('[data-control]')).toHaveCount(0);
    await expect(page.getByLabel(key === 'F2' ? 'TV' : 'Sharp')).toBeChecked();
    await refresh(page, 50);
    // Even at ten frames a second, no tick is lost.
    expect(
      await page.evaluate(() => window.reelsAndWheels.session.tick - performance.now() / 20),
    ).toBe(0);
    await page.keyboard.press('t');
    recordings.push(await recording(page));
  }
  expect(recordings[0].moves).toHaveLength(3);
  expect(recordings[1]).toEqual(recordings[0]);
});

test('while the picture stands still, nothing is drawn and no frame is asked for', async ({
  openStopped,
}) => {
  const page = await openStopped('game=slot&seed=demo&machine=zx81&display=crt', 60);
  await refresh(page, 60);
  const before = await counts(page);
  expect(before.pictures).toBeGreaterThan(0);
  await refresh(page, 600);
  expect(await counts(page)).toEqual(before);
});

test('a flashing cursor is drawn only when it flashes', async ({ openStopped }) => {
  const page = await openStopped('game=slot&seed=demo&display=sharp', 60);
  await refresh(page, 60);
  const before = await counts(page);
  // Fifteen flashes of 16 ticks.
  await refresh(page, 288);
  const after = await counts(page);
  expect(after.pictures - before.pictures).toBe(15);
  expect(after.frames - before.frames).toBeLessThan(15 * 4);
});

test('a moving picture is drawn once a frame, afterimage and all', async ({ openStopped }) => {
  const page = await openStopped('game=fruit&seed=demo&display=crt', 50);
  await spin(page);
  await refresh(page, 10);
  const before = await counts(page);
  await refresh(page, 20);
  expect((await counts(page)).pictures - before.pictures).toBe(20);
});
