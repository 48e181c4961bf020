/** Nothing is lost to a closed tab, a second tab, or storage that fails. */
import { readHighScores } from '../../src/games/wheel/high-scores.ts';
import { actions, expect, open, promptOpen, recording, test, verifyInNode, view } from './page.ts';
import { diskOf, keys, playWheel, reaches } from './st.ts';

/** Closes the tab with no warning, and opens the address again in another. */
async function reopen(page, query) {
  const next = await page.context().newPage();
  await page.close();
  await open(next, query);
  return next;
}

test('a tab closed in the middle of a spin goes on from the same move', async ({ page }) => {
  await open(page, 'game=fruit');
  await page.keyboard.type('p ');
  const { seed, moves } = await recording(page);
  const next = await reopen(page, 'game=fruit');
  await reaches(next, { games: 1, credits: 9 });
  expect(await recording(next)).toMatchObject({ seed, moves });
});

test('so does one closed while typing a solution, and no high score is counted twice', async ({
  page,
}) => {
  const query = 'game=wheel&seed=demo&display=sharp&file=KIDS.PUZ';
  await open(page, query);
  await playWheel(page, ({ screen }) => screen === 'solve');
  const before = await view(page);
  let next = await reopen(page, query);
  expect(await view(next)).toEqual(before);

  await playWheel(next, ({ screen, board }) => screen === 'bonus' && !/[_*]/.test(board.join('')));
  const scores = (await diskOf(next))['WHEEL.HI'];
  await expect(next.getByRole('button', { name: 'Undo' })).toBeDisabled();
  next = await reopen(next, query);
  await playWheel(next, ({ screen }) => screen === 'high-scores');
  expect((await view(next)).highScores).toEqual(readHighScores(Uint8Array.from(scores)));
  await next.getByRole('button', { name: 'New game' }).click();
  expect((await diskOf(await reopen(next, 'game=wheel&seed=other')))['WHEEL.HI']).toEqual(scores);
});

test('so does one closed while editing a puzzle', async ({ page }) => {
  await open(page, 'game=wheel&start=shell&display=sharp');
  await keys(page, 'e', ...'new', 'Enter', ...'one', 'F10', 'Enter', ...'tw');
  const before = await view(page);
  const next = await reopen(page, 'game=wheel&display=sharp');
  expect(await view(next)).toEqual(before);
  await keys(next, 'o', 'F10', 'Enter');
  expect((await diskOf(next))['NEW.PZ']).toHaveLength(128 + 2 * 64);
});

test('a seed resumes only its own session, and the others are among the recent games', async ({
  page,
}) => {
  await open(page, 'game=slot&seed=one&rules=fixed&display=sharp');
  await page.locator('[data-control=bet-2]').click();
  await promptOpen(page);
  await open(page, 'game=slot&seed=one&display=sharp');
  expect(await recording(page)).toMatchObject({ moves: [], options: { rules: 'original' } });

  await page.getByRole('button', { name: 'Recent' }).click();
  await expect(page.getByRole('article')).toHaveText(
    /Slot Machine one.*1 move: 1 spin and a balance of/,
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByText('Verified')).toBeVisible();
});

test('Undo takes back a touch and its release together, for good', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo&display=sharp&file=KIDS.PUZ');
  await playWheel(page, ({ screen }) => screen === 'play');
  const before = await view(page);
  await page.keyboard.press('ArrowDown', { delay: 200 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await reaches(page, before);
  const next = await reopen(page, 'game=wheel&display=sharp');
  expect(await verifyInNode(next)).toMatchObject({ ok: true, view: before });
});

test('a second tab says so, saves nothing, and can take over', async ({ page, context }) => {
  await open(page, 'game=fruit');
  await page.keyboard.type('t');
  const second = await context.newPage();
  await open(second, 'game=fruit');
  await expect(second.getByRole('alert')).toContainText('open in another tab');
  await second.keyboard.type('ppp');
  await page.keyboard.type('t');

  await Promise.all([
    second.waitForEvent('load'),
    second.getByRole('button', { name: 'Play in this tab' }).click(),
  ]);
  await expect(page.getByRole('alert')).toContainText('this one has stopped');
  await page.keyboard.type('p');
  await second.locator('#screen canvas').waitFor();
  await expect(second.getByRole('alert')).toHaveCount(0);
  expect([await actions(page), await actions(second)]).toEqual(
    Array(2).fill(['coin-10p', 'coin-10p']),
  );
});

test('when storage fills, play goes on with a warning and what was saved stays', async ({
  page,
}) => {
  await open(page, 'game=fruit');
  await page.keyboard.type('tt');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.keyboard.type('pp');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await verifyInNode(page)).toMatchObject({ ok: true, moves: 4 });
  expect(await actions(await reopen(page, 'game=fruit'))).toEqual(['coin-10p', 'coin-10p']);
});

test('with no storage at all, Wheel plays from the shipped disk', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await open(page, 'game=wheel&display=sharp');
  await expect(page.getByRole('alert')).toContainText('turned off');
  await playWheel(page, ({ screen }) => screen === 'play');
  expect((await view(page)).descriptor).toBe('ALL SORTS');
});
