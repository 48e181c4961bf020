/** One calm screen. */
import { pathToFileURL } from 'node:url';
import { expect, open, skipThrough, test, watch } from './page.ts';
import { TO_FIRST_TURN } from './st.ts';
import { GOOD } from '../support/bad-recordings.ts';

const canvasBox = (page) => page.locator('#screen canvas').boundingBox();

const TOURS = {
  fruit: [['coin-pound'], ['start']],
  slot: [['key:1'], ['key:Enter']],
  wheel: [TO_FIRST_TURN.slice(0, 2), TO_FIRST_TURN.slice(2), ['ok'], ['spin']],
  'wheel&start=desktop': [['menu:file'], ['cancel', 'open:FILEEDIT.PRG'], ['ok']],
};

test.describe('at 1280×800', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  for (const [game, tour] of Object.entries(TOURS)) {
    test(`${game} has few widgets, and a large screen in the middle that never moves`, async ({
      page,
    }) => {
      await open(page, `game=${game}&seed=demo`);
      const box = await canvasBox(page);
      expect(box.height).toBeGreaterThanOrEqual(640);
      expect(Math.hypot(box.x + box.width / 2 - 640, box.y + box.height / 2 - 400)).toBeLessThan(8);
      for (const moves of tour) {
        await skipThrough(page, ...moves);
        const widgets = page.locator(
          ':is(a, button, input, select):not([data-control], [data-key]):visible',
        );
        expect(await widgets.count()).toBeLessThanOrEqual(8);
        expect(
          await page.locator('.deck').evaluate((deck) => deck.scrollHeight - deck.clientHeight),
        ).toBe(0);
        expect(await canvasBox(page)).toEqual(box);
      }
    });
  }

  test('the slot grows in full screen', async ({ page }) => {
    await open(page, 'game=slot');
    const { height } = await canvasBox(page);
    await page.getByRole('button', { name: 'Full screen' }).click();
    await expect.poll(async () => (await canvasBox(page)).height).toBeGreaterThan(height * 1.1);
  });

  test('the desktop’s buttons are out of sight until the Tab key comes to them', async ({
    page,
  }) => {
    await open(page, 'game=wheel&start=desktop');
    const width = async () => (await page.locator('.deck .files').boundingBox()).width;
    expect(await width()).toBe(1);
    await page.keyboard.press('Tab');
    await expect.poll(width).toBeGreaterThan(400);
  });
});

for (const [device, options] of Object.entries({
  desk: {},
  'phone upright': { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  'phone on its side': { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('a note is in sight, moves nothing and can be dismissed; the timeline takes a finger', async ({
      page,
    }) => {
      await open(page, 'game=slot&seed=demo');
      const boxes = () =>
        Promise.all(
          ['canvas', '.deck', '.pay-table'].map((part) => page.locator(part).boundingBox()),
        );
      const before = await boxes();
      await skipThrough(page, 'bet-3', 'bet-3', 'bet-3');
      await expect(page.locator('.notice')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.pay-table')).toBeInViewport({ ratio: 1 });
      expect(await boxes()).toEqual(before);
      if (options.hasTouch) {
        const [note, [screen]] = [await page.locator('.notice').boundingBox(), before];
        expect(note.y >= screen.y + screen.height || note.x >= screen.x + screen.width).toBe(true);
      }
      await page.getByRole('button', { name: 'Dismiss' }).click();
      await expect(page.getByRole('alert')).toHaveCount(0);

      await watch(page, 'game.json', GOOD);
      expect((await page.getByLabel('Timeline').boundingBox()).height).toBeGreaterThanOrEqual(44);
      await expect(page.getByRole('button', { name: 'Take over' })).toBeInViewport({ ratio: 1 });
    });
  });
}

test('a browser that is too old gets a sentence, and no other does', async ({ page }) => {
  await open(page, 'game=slot');
  await expect(page.getByText('too old')).toBeHidden();
  // To such a browser, the selector for popovers is as unknown as this one.
  await page.route(/index-.*\.(js|css)$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replaceAll(':popover-open', ':unknown'),
    });
  });
  await page.reload();
  await expect(page.locator('body')).toHaveText(/^\s*This browser is too old.*Safari 17/, {
    useInnerText: true,
  });
});

test('opened as a file, the page says how to serve it', async ({ context }) => {
  // Not the usual page, which would fail the test for the files that it may not load.
  const page = await context.newPage();
  for (const file of ['index.html', 'dist/page/index.html']) {
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator('body')).toHaveText(
      /^[^.]*must be served[^]*npm start[^]*page\.\s*$/,
      {
        useInnerText: true,
      },
    );
  }
});
