/** The player on its own, as another host would use it. */
import { countWork } from '../../scripts/probes.js';
import { expect, test } from './page.ts';

const PLAYERS = `${process.env.PARTS_URL}?players`;

test('two players on one page do not touch each other', async ({ page }) => {
  await page.goto(PLAYERS);
  await page.evaluate(
    () => (window.both = [window.add('one', { display: 'crt' }), window.add('two', {})]),
  );
  const actions = () =>
    page.evaluate(() => window.both.map(({ run }) => run.moves.map(([, action]) => action)));
  await page.locator('#one .screen:not([aria-busy]) canvas').click();
  await page.keyboard.type('1');
  await page.locator('#two [data-key="2"]').click();
  await page.keyboard.type('3');
  expect(await actions()).toEqual([['key:1'], ['key:2', 'key:3']]);

  const [paused, tick] = await page.evaluate(() => {
    window.both[0].player.configure({ paused: true });
    return window.both.map(({ run }) => run.tick);
  });
  await page.waitForFunction((tick) => window.both[1].run.tick > tick + 10, tick);
  expect(await page.evaluate(() => window.both[0].run.tick)).toBe(paused);

  await page.evaluate(() => window.both[0].player.dispose());
  await page.keyboard.type('4');
  expect(await actions()).toEqual([['key:1'], ['key:2', 'key:3', 'key:4']]);
  await expect(page.locator('#one > *')).toHaveCount(0);
  await expect(page.locator('#two canvas')).toBeVisible();
});

/** Every tenth has a tube, and the one after it is disposed of while its tube is still on the way. */
async function makeAndDispose(count) {
  for (let number = 0; number < count; number++) {
    const { root, run, player } = window.add(`p${number}`, {
      display: number % 10 < 2 ? 'crt' : 'sharp',
      isTouched: true,
    });
    player.input.key('1');
    const isShown = () =>
      root.querySelector(number % 10 === 0 ? '.screen:not([aria-busy]) canvas' : 'canvas');
    while (!isShown()) await new Promise(requestAnimationFrame);
    window.gone.push(
      ...[run, player, player.screen, root.querySelector('canvas')].map(
        (part) => new WeakRef(part),
      ),
    );
    player.dispose();
    root.remove();
  }
}

test('a hundred players that are made and disposed of leave nothing behind', async ({
  page,
  context,
}) => {
  await page.addInitScript(countWork);
  await page.addInitScript(() => (window.gone = []));
  await page.goto(PLAYERS);
  await page.keyboard.press('Shift');
  const tools = await context.newCDPSession(page);
  const leftovers = async () => {
    await tools.send('HeapProfiler.collectGarbage');
    return {
      ...(await tools.send('Memory.getDOMCounters')),
      ...(await page.evaluate(() => ({
        objects: window.gone.filter((part) => part.deref()).length,
        sounds: window.Howler._howls.length,
        textures: window.counts.textures,
      }))),
    };
  };
  // Pixi and howler keep a few things for the page, from the first player that needs them.
  await page.evaluate(makeAndDispose, 3);
  await expect.poll(leftovers).toMatchObject({ objects: 0, sounds: 0 });
  const before = await leftovers();
  await page.evaluate(makeAndDispose, 100);
  await expect.poll(leftovers).toEqual(before);

  await page.clock.install();
  const work = await page.evaluate(() => window.counts);
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.counts)).toEqual(work);
});
