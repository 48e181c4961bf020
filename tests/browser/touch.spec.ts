import { faultsOfDeck, finger } from './hands.ts';
import { actions, button, expect, open, openQuickly, placeOf, skipThrough, test } from './page.ts';
import { holdToTheEnd, reaches, TO_FIRST_TURN } from './st.ts';
import { FEATS } from './whole-games.ts';

test.use({ hasTouch: true, isMobile: true });

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const [feat, perform] of FEATS)
      test(`a finger ${feat}`, ({ page }) => perform(page, finger));

    test('a finger works the desktop and the other utilities', async ({ page }) => {
      await openQuickly(page, 'game=wheel&start=desktop');
      const hand = await finger(page);
      const moves = `menu:view item:show-as-text open:DELIMIT.PRG ok ok open:WHSHELL.PRG
        file-code ok ok yes key:& key:Enter no file-list ok yes exit`;
      for (const move of moves.split(/\s+/))
        await (move.startsWith('key:') ? hand.type(move.slice(4)) : hand.press(move));
      await hand.press('select:KIDS.DTA');
      await reaches(page, { screen: 'desktop', paper: expect.stringContaining('POLAR BEAR') });
    });

    test('all three games are in sight at the chooser, and the menu leads to a new game and back', async ({
      page,
    }) => {
      await page.goto('');
      await expect(page.getByRole('heading', { level: 2 })).toHaveCount(4);
      for (const card of await page.getByRole('listitem').all())
        await expect(card).toBeInViewport({ ratio: 1 });
      await page.getByRole('link', { name: 'ST desktop' }).tap();
      await button(page, 'Menu').tap();
      await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
      await page.getByRole('radio', { name: 'Sharp' }).tap();
      await button(page, 'Menu').tap();
      expect(await faultsOfDeck(page)).toEqual([]);
      await button(page, 'Menu').tap();
      await button(page, 'New game').tap();
      await expect(page.getByLabel('Seed')).toBeInViewport({ ratio: 1 });
      await button(page, 'Start').tap();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      expect(await faultsOfDeck(page)).toEqual([]);
    });
  });
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a name’s keys fit, and Enter stays put when the name is full', async ({ page }) => {
    await open(page, 'game=wheel');
    await skipThrough(page, 'continue', 'players-2');
    const enter = page.locator('[data-key=Enter]');
    const before = await enter.boundingBox();
    const hand = await finger(page);
    for (const letter of 'MARGARET') await hand.type(letter);
    const after = await enter.boundingBox();
    expect([after.y, after.x + after.width]).toEqual([before.y, before.x + before.width]);
  });

  test('on the picture, a tap on SPIN spins and a finger that stays holds the meter', async ({
    page,
  }) => {
    await open(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
    await skipThrough(page, ...TO_FIRST_TURN);
    const [x, y] = await placeOf(page, 'spin');
    await page.touchscreen.tap(x, y);
    await reaches(page, { touch: 'RANDOM' });
    await page.getByRole('button', { name: 'Undo' }).tap();
    await reaches(page, { touch: null });
    await (await finger(page)).holdAt({ x, y }, () => holdToTheEnd(page));
    expect((await actions(page)).slice(-3)).toEqual(['yes', 'touch', 'release']);
  });
});

for (const [width, height] of [
  [820, 1180],
  [1180, 820],
]) {
  test(`on a tablet of ${width}×${height}, the largest deck fits`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, 'game=wheel');
    await skipThrough(page, ...TO_FIRST_TURN);
    await page.locator('[data-control=ok]').waitFor();
    expect(await faultsOfDeck(page)).toEqual([]);
  });
}
