import { actions, choose, expect, listen, newGame, open, recording, test } from './page.ts';
import { keys, passTitle, reaches } from './st.ts';

test('"Play alone" seats rivals, and the live region tells their turn', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play alone' }).click();
  await choose(page, 'Sharp');
  await newGame(page, { seed: 'alone' });
  expect((await recording(page)).options.rivals).toBe('easy');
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
