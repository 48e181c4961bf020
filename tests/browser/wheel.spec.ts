import { fileOf, STRAW } from '../games/wheel/files.ts';
import {
  actions,
  button,
  choose,
  clickOnScreen,
  downloadFrom,
  expect,
  fromMenu,
  open,
  openQuickly,
  placeOf,
  promptOpen,
  recording,
  skipThrough,
  test,
  untilShown,
  verifyInNode,
  view,
  watch,
} from './page.ts';
import { addToDisk, diskOf, keys, passTitle, reaches, TO_FIRST_TURN } from './st.ts';

const ANSWER = 'ITSTHATSTRAW';

async function solve(page) {
  await promptOpen(page);
  const squares = (await view(page)).board.join('').replace(/[^A-Z_*]/g, '');
  await keys(page, ...[...ANSWER].filter((_, index) => '_*'.includes(squares[index])));
}

async function holdRightButton(page) {
  await page.mouse.move(...(await placeOf(page, 'touch')));
  await page.mouse.down({ button: 'right' });
  await expect.poll(async () => (await view(page)).touch).toBeGreaterThan(5);
  await page.mouse.move(2, 2);
  await page.mouse.up({ button: 'right' });
}

test(
  'a whole game by both mouse buttons and the keyboard verifies without its file',
  { tag: '@main' },
  async ({ page }) => {
    await openQuickly(page, 'game=wheel&seed=demo');
    await fromMenu(page, 'Disk A:');
    await addToDisk(page, 'mine.puz', fileOf([STRAW]));
    await page.getByRole('rowheader', { name: 'MINE.PUZ' }).waitFor();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect.poll(() => diskOf(page)).toHaveProperty(['MINE.PUZ']);

    await passTitle(page);
    await clickOnScreen(page, 'players-2');
    await keys(page, ...'ann', 'Enter', ...'bob', 'Enter', 'y');
    await page.mouse.dblclick(...(await placeOf(page, 'open:MINE.PUZ')));
    await reaches(page, { screen: 'play' });
    expect(await page.locator('body').textContent()).not.toContain('STRAW');

    for (let spins = 0; (await view(page)).screen === 'play'; await promptOpen(page)) {
      const { called, round, players, turn } = await view(page);
      const can = (id) => page.locator(`[data-control="${id}"]:enabled`).count();
      if (await can('continue')) await clickOnScreen(page, 'continue');
      else if (await can('yes')) await clickOnScreen(page, 'yes');
      else if (await can('letter:T'))
        await clickOnScreen(
          page,
          `letter:${[...'TSHRW'].find((letter) => !called.includes(letter))}`,
        );
      else if (round === 1 && (spins < 2 || players[turn].roundScore === 0)) {
        await (spins++ % 2 === 0 ? holdRightButton(page) : clickOnScreen(page, 'spin'));
      } else {
        await clickOnScreen(page, 'solve');
        await solve(page);
      }
    }
    await keys(page, 'x', ...'rstlne');
    await solve(page);
    await keys(page, 'x', 'x', 'y');
    await button(page, 'Read it').click();
    await expect(page.getByRole('log')).toContainText('FINAL STANDINGS');
    expect(
      String((await downloadFrom(page, page.getByRole('button', { name: 'Save as text' }))).bytes),
    ).toBe((await view(page)).paper);
    await button(page, 'Close').click();
    await reaches(page, { screen: 'high-scores' });

    const shown = await view(page);
    expect(shown.highScores[0].total).toBeGreaterThan(25_000);
    expect(await actions(page)).toEqual(
      expect.arrayContaining(['touch', 'release', 'spin', 'open:MINE.PUZ']),
    );
    expect(await verifyInNode(page)).toMatchObject({ ok: true, view: shown });

    // Watching the end of it, with the scores removed, must not write them again.
    const game = JSON.stringify(await recording(page));
    const scores = (await diskOf(page))['WHEEL.HI'];
    await open(page, 'game=wheel&seed=other');
    expect((await diskOf(page))['WHEEL.HI']).toEqual(scores);
    await fromMenu(page, 'Disk A:');
    await page.getByRole('button', { name: 'Remove WHEEL.HI' }).click();
    await expect(page.getByRole('alert')).toContainText('WHEEL.HI is removed');
    await page.getByRole('button', { name: 'Close' }).click();
    await page.clock.install();
    await choose(page, '4');
    await watch(page, 'game.json', game);
    await page.getByText('Verified').waitFor();
    while (!(await button(page, 'Watch again').isVisible())) await page.clock.fastForward(2000);
    await open(page, 'game=wheel&seed=third');
    expect(await diskOf(page)).not.toHaveProperty(['WHEEL.HI']);
  },
);

test.describe('the touch meter', () => {
  test.beforeEach(async ({ page }) => {
    await open(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
    await skipThrough(page, ...TO_FIRST_TURN);
  });

  test('is held by a key, even while paused, and no other key lets it go', async ({ page }) => {
    await page.keyboard.down('ArrowDown');
    await choose(page, 'Pause');
    await page.keyboard.press('q');
    await page.keyboard.down('ArrowDown');
    await reaches(page, { touch: 48 });
    await page.keyboard.up('ArrowDown');
    expect((await actions(page)).slice(-2)).toEqual(['touch', 'release']);
  });

  test('is held by its button, until the window loses the focus', async ({ page }) => {
    await page.locator('[data-control=touch]').hover();
    await page.mouse.down();
    await reaches(page, { touch: 48 });
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect((await actions(page)).slice(-2)).toEqual(['touch', 'release']);
  });
});

test('the game’s code is fetched only when it is chosen, and the pointer is the ST’s', async ({
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(String)),
  );
  const hasWheel = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('BIG WINNER'));
  await open(page, 'game=fruit');
  await page.getByRole('link', { name: 'Games' }).click();
  expect(await hasWheel()).toBe(false);
  await page.getByRole('link', { name: /desktop/ }).click();
  await page.locator('[data-control="open:disk"]').waitFor();
  await untilShown(page);
  expect(await hasWheel()).toBe(true);
  await expect(page.locator('#screen canvas')).toHaveCSS('cursor', /arrow/);
  await choose(page, 'Pause');
  await page.evaluate(() => window.reelsAndWheels.session.press('open:WHSHELL.PRG'));
  await expect(page.locator('#screen canvas')).toHaveCSS('cursor', /bee/);
});
