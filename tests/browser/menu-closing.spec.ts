/** The browser tells of a closed menu or dialog in a queued event, which the next click can overtake. */
import { actions, button, expect, fromMenu, open, placeOf, skipThrough, test } from './page.ts';
import { TO_FIRST_TURN } from './st.ts';

/** Keeps the page from hearing an element's events of a type. The result delivers one, late. */
async function holdBack(locator, type) {
  const element = await locator.elementHandle();
  await element.evaluate((element, type) => {
    const hold = (event) => event.isTrusted && event.stopImmediatePropagation();
    element.addEventListener(type, hold, true);
  }, type);
  return () => element.evaluate((element, type) => element.dispatchEvent(new Event(type)), type);
}

/** The result clicks SOLVE on the picture, and gives the moves that this made. */
async function atFirstTurn(page) {
  await open(page, 'game=wheel&seed=demo');
  await skipThrough(page, ...TO_FIRST_TURN, 'ok');
  const place = await placeOf(page, 'solve');
  return async () => {
    const { length } = await actions(page);
    await page.mouse.click(...place);
    return (await actions(page)).slice(length);
  };
}

for (const moment of ['opens', 'closes']) {
  test(`one click puts the menu away and the next is a move, though word that it ${moment} is late`, async ({
    page,
  }) => {
    const clickSolve = await atFirstTurn(page);
    const panel = page.locator('.menu-panel', { hasText: 'Help' });
    if (moment === 'opens') await holdBack(panel, 'toggle');
    await button(page, 'Menu').click();
    await button(page, 'Help').hover();
    if (moment === 'closes') await holdBack(panel, 'toggle');
    expect(await clickSolve()).toEqual([]);
    expect(await clickSolve()).toEqual(['solve']);
  });
}

test('a menu that takes the place of another covers the game too', async ({ page }) => {
  const clickSolve = await atFirstTurn(page);
  await button(page, 'Menu').click();
  await button(page, 'Display').press('Enter');
  await expect(button(page, 'Help')).toBeHidden();
  expect(await clickSolve()).toEqual([]);
  expect(await clickSolve()).toEqual(['solve']);
});

for (const [way, close] of Object.entries({
  'its button': (page) => button(page, 'Close').click(),
  Escape: (page) => page.keyboard.press('Escape'),
})) {
  test(`a dialog closed by ${way} is gone at once, and takes no later one with it`, async ({
    page,
  }) => {
    const clickSolve = await atFirstTurn(page);
    const dialog = page.getByRole('dialog');
    await fromMenu(page, 'Help');
    const deliver = await holdBack(dialog, 'close');
    await close(page);
    expect(await clickSolve()).toEqual(['solve']);

    await fromMenu(page, 'New game…');
    await dialog.waitFor();
    await deliver();
    expect(await dialog.count()).toBe(1);
  });
}

test('a file picker that is cancelled leaves its dialog open', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo');
  await fromMenu(page, 'Disk');
  await page.getByLabel('Add files').dispatchEvent('cancel');
  expect(await page.getByRole('dialog').count()).toBe(1);
});
