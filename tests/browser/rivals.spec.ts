import { actions, button, choose, expect, listen, open, skipThrough, test, view } from './page.ts';
import { keys, passTitle, reaches } from './st.ts';

test('the live region tells a rival’s turn', async ({ page }) => {
  await open(page, 'game=wheel&rivals=easy&seed=alone');
  await passTitle(page);
  await keys(page, '1', 'Enter', 'y');

  const heard = await listen(page);
  await keys(page, 'Enter');
  const moves = await actions(page);
  await page.evaluate(async () => {
    for (const { session } = window.reelsAndWheels; session.controls().length === 0; session.step())
      await new Promise((resolve) => queueMicrotask(resolve)).then().then();
  });
  expect((await heard()).join(' / ')).toMatch(
    /(BLITTER|SHIFTER) SPINS\. \/ FOR \$\d+ A LETTER, \1 CALLS ([A-Z])\. \/ [^/]* \2\b/,
  );
  expect(await actions(page)).toEqual(moves);
});

test('Undo in a rival’s turn goes back to the person’s last move', async ({ page }) => {
  await open(page, 'game=wheel&seed=demo&rivals=hard&file=KIDS.PUZ');
  await choose(page, 'Pause');
  const before = await page.evaluate(() => {
    const { session } = window.reelsAndWheels;
    const use = (keys) => keys.forEach((key) => (session.settle(), session.key(key)));
    use(['x', '1', 'Enter', 'y']);
    while ((session.settle(), !session.press('solve'))) session.press('continue');
    while (session.view().board.join('').includes('_')) session.key('Q');
    const shown = session.view();
    session.key('Q');
    session.step(150);
    return { shown, rivalsTurn: session.view().turn > 0 };
  });
  expect(before.rivalsTurn).toBe(true);
  await page.getByRole('button', { name: 'Undo' }).click();
  await reaches(page, before.shown);
});

for (const [how, skip] of Object.entries({
  'a key': (page) => page.keyboard.press('Space'),
  'a double click on the picture': (page) => page.locator('#screen').dblclick(),
  'its button': (page) => button(page, 'Skip their turn').dblclick(),
}))
  test(`${how} skips the rivals’ turns, and a note tells what they did`, async ({ page }) => {
    await open(page, 'game=wheel&players=ANN&rivals=easy&rules=friendly&file=KIDS.PUZ&seed=a');
    await choose(page, 'Pause');
    await skipThrough(page, 'solve', 'key:X');
    await page.evaluate(() => {
      window.reelsAndWheels.session.key('Enter');
      window.reelsAndWheels.session.step(80);
    });
    await skip(page);
    await expect(page.getByRole('alert')).toHaveText(
      /^BLITTER found one H, one S, one R, bought one O, 3 E’s, found no L\. SHIFTER .* no W\.$/,
    );
    expect([(await view(page)).turn, await actions(page)]).toEqual([
      0,
      ['solve', 'key:X', 'key:Enter'],
    ]);
  });
