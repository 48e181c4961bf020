import { expect, open, skipThrough, test, view } from './page.ts';

/** How many different pictures the canvas shows in the next half second or so. */
async function pictures(page, step) {
  const seen = new Set();
  for (let look = 0; look < 5; look++) {
    await page.clock.runFor(step);
    seen.add(await page.locator('#screen canvas').evaluate((canvas) => canvas.toDataURL()));
  }
  return seen.size;
}

for (const { what, query, step, win } of [
  {
    what: 'the fruit machine’s lamps are',
    query: 'game=fruit',
    step: 110,
    async win(page) {
      await skipThrough(page, 'coin-pound');
      while ((await view(page)).lastWin === 0) await skipThrough(page, 'start');
      await page.clock.runFor(4000);
    },
  },
  {
    what: 'YOU WIN is',
    query: 'game=slot',
    step: 60,
    win: (page) =>
      page.evaluate(() => {
        const { session } = window.reelsAndWheels;
        while (!session.view().screen[19].includes('YOU WIN'))
          if (!session.press('bet-1')) session.step();
      }),
  },
]) {
  test(`${what} steady once reduced motion is asked for`, async ({ page }) => {
    await page.clock.install();
    await open(page, `${query}&seed=demo`);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await win(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await pictures(page, step)).toBe(1);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await pictures(page, step)).toBeGreaterThan(1);
  });
}
