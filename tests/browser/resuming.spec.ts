/** Nothing is lost to a closed tab, a second tab, or storage that fails. */
import { readHighScores } from '../../src/games/wheel/high-scores.ts';
import {
  actions,
  button,
  expect,
  fromMenu,
  newGame,
  open,
  recording,
  skipThrough,
  test,
  untilShown,
  untilStored,
  verifyInNode,
  view,
} from './page.ts';
import { diskOf, holdToTheEnd, keys, playWheel, reaches } from './st.ts';

/** Closes the tab with no warning, and opens the address again in another. */
async function reopen(page, query) {
  const next = await page.context().newPage();
  await page.close();
  await open(next, query);
  return next;
}

test(
  'a tab closed in the middle of a spin goes on from the same move',
  { tag: '@main' },
  async ({ page }) => {
    await open(page, 'game=fruit');
    await page.keyboard.type('p ');
    const { seed, moves } = await recording(page);
    const next = await reopen(page, 'game=fruit');
    await reaches(next, { games: 1, credits: 9 });
    expect(await recording(next)).toMatchObject({ seed, moves });
  },
);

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
  expect((await view(next)).highScores).toEqual(readHighScores(scores));
  await fromMenu(next, 'Top ten');
  await expect(next.getByRole('row')).toHaveCount(readHighScores(scores).length);
  await expect(next.getByRole('row').first()).toContainText(readHighScores(scores)[0].name);
  await button(next, 'Close').click();
  await fromMenu(next, 'Recent');
  await expect(next.getByRole('article')).toHaveText(/PLAYER \d won with \$\d\d,\d{3}/);
  await button(next, 'Close').click();
  await newGame(next);
  expect((await diskOf(await reopen(next, 'game=wheel&seed=other')))['WHEEL.HI']).toEqual(scores);
});

test('so does one closed while editing a puzzle', async ({ page }) => {
  await open(page, 'game=wheel&start=shell');
  await keys(page, 'e', ...'new', 'Enter', ...'one', 'F10', 'Enter', ...'tw');
  const before = await view(page);
  const next = await reopen(page, 'game=wheel');
  expect(await view(next)).toEqual(before);
  await keys(next, 'o', 'F10', 'Enter');
  expect((await diskOf(next))['NEW.PZ']).toHaveLength(128 + 2 * 64);
});

test('a seed resumes only its own session, and the others are among the recent games', async ({
  page,
}) => {
  await open(page, 'game=slot&seed=one&rules=fixed');
  await page.locator('[data-control=bet-2]').click();
  await skipThrough(page);
  await open(page, 'game=slot&seed=one');
  expect(await recording(page)).toMatchObject({ moves: [], options: { rules: 'original' } });

  await fromMenu(page, 'Recent');
  await expect(page.getByRole('article')).toHaveText(
    /^Slot Machine, line 420 mended1 spin and a balance of.*seed one/,
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Watch' }).click();
  await expect(page.getByText('Verified')).toBeVisible();
});

test('Undo takes back a touch and its release together, for good', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
  await playWheel(page, ({ screen }) => screen === 'play');
  const before = await view(page);
  await page.keyboard.down('ArrowDown');
  await holdToTheEnd(page);
  await page.keyboard.up('ArrowDown');
  await page.getByRole('button', { name: 'Undo' }).click();
  await reaches(page, before);
  const next = await reopen(page, 'game=wheel');
  expect(await verifyInNode(next)).toMatchObject({ ok: true, view: before });
});

test('a game moves to a second tab with every move, and can be brought back', async ({
  page,
  context,
}) => {
  await open(page, 'game=fruit');
  await page.keyboard.type('t');
  const second = await context.newPage();
  await open(second, 'game=fruit');
  await expect(page.getByRole('alert')).toContainText('moved to another tab');
  await expect(second.getByRole('alert')).toHaveCount(0);
  await second.keyboard.type('pp');
  await page.keyboard.type('t');
  expect(await actions(page)).toEqual(['coin-10p']);

  await button(page, 'Bring it back').click();
  await expect(second.getByRole('alert')).toContainText('moved to another tab');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.keyboard.type('t');
  expect(await actions(page)).toEqual(['coin-10p', 'coin-pound', 'coin-pound', 'coin-10p']);
});

test('a tab that never hears of the move keeps its own moves as a game of their own', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await open(page, 'game=fruit');
  await page.keyboard.type('t');
  const second = await context.newPage();
  await open(second, 'game=fruit');
  await second.keyboard.type('p');
  await page.keyboard.type('tt');
  await expect(page.getByRole('alert')).toContainText('Both are kept');
  await untilStored(page);
  for (const tab of [page, second]) {
    await tab.reload();
    await untilShown(tab);
  }
  expect([await actions(page), await actions(second)]).toEqual([
    Array(3).fill('coin-10p'),
    ['coin-10p', 'coin-pound'],
  ]);
});

test('a lone tab on a very slow machine saves, and raises no alarm', async ({ page, context }) => {
  const tools = await context.newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 20 });
  await open(page, 'game=slot&machine=zx81');
  await page.keyboard.type('1');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await actions(await reopen(page, 'game=slot'))).toEqual(['key:1']);
});

test('a lost connection is opened again, and a later version’s upgrade is given way to', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      return transaction.apply((window.connection = this), args);
    };
  });
  await open(page, 'game=fruit');
  await page.evaluate(() => window.connection.close());
  await page.keyboard.type('t');
  await untilStored(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  const next = await reopen(page, 'game=fruit');
  expect(await actions(next)).toEqual(['coin-10p']);
  const upgrade = () =>
    new Promise(
      (resolve) => (indexedDB.open('reels-and-wheels', 2).onsuccess = () => resolve('done')),
    );
  expect(await next.evaluate(upgrade)).toBe('done');
});

test('when storage fills, play goes on with a warning and what was saved stays', async ({
  page,
}) => {
  await open(page, 'game=fruit');
  await page.keyboard.type('tt');
  await untilStored(page);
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
  await open(page, 'game=wheel');
  await expect(page.getByRole('alert')).toContainText('turned off');
  await playWheel(page, ({ screen }) => screen === 'play');
  expect((await view(page)).descriptor).toBe('ALL SORTS');
});
