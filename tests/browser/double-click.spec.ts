import { actions, expect, open, placeOf, skipThrough, test, view } from './page.ts';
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
