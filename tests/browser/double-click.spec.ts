import { actions, button, expect, open, placeOf, skipThrough, test, view } from './page.ts';
import { playWheel, TO_FIRST_TURN } from './st.ts';

const WAYS = {
  picture: async (page, id) => page.mouse.dblclick(...(await placeOf(page, id))),
  deck: (page, id) => page.locator(`[data-control="${id}"]`).dblclick(),
};

for (const [where, doubleClick] of Object.entries(WAYS)) {
  test(`on the ${where}, a double click answers one question, and puts in two coins`, async ({
    page,
  }) => {
    const movesBy = async (id) => {
      const { length } = await actions(page);
      await doubleClick(page, id);
      return (await actions(page)).slice(length);
    };
    await open(page, 'game=wheel&seed=demo');
    await playWheel(page, ({ screen }) => screen === 'standings');
    expect(await movesBy('continue')).toEqual(['continue']);
    await skipThrough(page, 'no', 'continue');
    expect(await movesBy('no')).toEqual(['no']);
    expect(await view(page)).toMatchObject({ screen: 'again' });
    expect(await movesBy('yes')).toEqual(['yes']);

    await open(page, 'game=fruit');
    expect(await movesBy('coin-10p')).toEqual(['coin-10p', 'coin-10p']);
  });
}

test('two separate clicks both count, and one that puts the menu away makes no move', async ({
  page,
}) => {
  await open(page, 'game=wheel&seed=demo');
  await skipThrough(page, ...TO_FIRST_TURN, 'ok');
  const { length } = await actions(page);
  const place = await placeOf(page, 'solve');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Help' }).hover();
  await page.mouse.click(...place);
  expect(await actions(page)).toHaveLength(length);
  await page.mouse.click(...place);
  await page.locator('[data-key=L]').dblclick();
  expect((await actions(page)).slice(length)).toEqual(['solve', 'key:L', 'key:L']);
});

test('the second half of a double click never begins a hold', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo&rules=friendly&players=A&file=KIDS.PUZ');
  await skipThrough(page);
  const hold = page.locator('.deck .hold');
  const { x, y, height } = await hold.boundingBox();
  await skipThrough(page, 'solve');
  // Where the two lie depends on the window, so Go back is put where the hold will be.
  await page
    .locator('[data-control=cancel]')
    .evaluate((back) => Object.assign(back.style, { position: 'fixed', inset: 0, zIndex: 9 }));
  await page.mouse.dblclick(x + 10, y + height / 2, { delay: 40 });
  expect(await actions(page)).toEqual(['solve', 'cancel']);
  await hold.click({ position: { x: 60, y: 10 } });
  expect(await actions(page)).toContain('release');
});

test('the second half of a double click presses nothing that the first has put under it', async ({
  page,
}) => {
  const clickAgain = async (control) => {
    await control.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await page.goto('');
  await button(page, 'Use my own words').click();
  await page.getByLabel('Your list').fill('perro\ngato\ncasa');
  await page.getByText('3 puzzles').waitFor();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await button(page, /^Set as homework/).click();
  await clickAgain(page.locator('.ticks label').last());
  await expect(button(page, 'Set 3 words')).toBeVisible();

  await button(page, 'Close').click();
  await clickAgain(button(page, 'Results'));
  await button(page, 'Recent games').click();
  await expect(page.getByRole('dialog')).toContainText('Recent games');
});
