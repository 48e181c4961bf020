import { workspace } from '../support/command.ts';
import { readFileSync } from 'node:fs';
import {
  button,
  downloadFrom,
  expect,
  fromMenu,
  open,
  promptOpen,
  skipThrough,
  test,
  verifyInNode,
  view,
} from './page.ts';

const lit = (page) => page.locator('.listing [aria-current]');
const variables = (page) => page.getByRole('list', { name: 'Variables' });

test('Inside is fetched when opened, blames the comparison, and Mend it pays the same spin', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'game=slot&seed=demo');
  expect(requests.join()).not.toMatch(/programs/);
  await button(page, 'Inside').click();
  await expect(lit(page)).toHaveText('110 INPUT B');
  expect(requests.join()).toMatch(/programs/);

  await skipThrough(page, 'bet-3', 'bet-3', 'bet-3');
  await expect(page.locator('.listing mark')).toHaveText(['X<=Y', 'X<=Z']);
  await expect(page.locator('[data-line="420"]')).toBeInViewport();
  await expect(page.locator('.commentary')).toContainText('Two sevens should have paid $15');

  const { reels } = await view(page);
  await button(page, 'Mend it').dblclick();
  await expect.poll(async () => (await view(page)).input).toContain('420 IF');
  await expect(page.locator('[data-line="420"]')).toContainText('IF X<>F THEN GO TO 40');
  await expect(variables(page)).toContainText('M 6');
  expect(await verifyInNode(page)).toMatchObject({
    ok: true,
    seed: 'demo',
    view: { reels, lastWin: 15 },
  });

  const folder = workspace();
  folder.run('tape', '--out', 'x.tap', '--rules', 'fixed');
  const { bytes } = await downloadFrom(page, button(page, 'Save as tape'));
  expect(bytes).toEqual(readFileSync(folder.path('x.tap')));
  folder.remove();

  await page.goBack();
  await expect(variables(page)).toContainText('M -9');
  await button(page, 'Undo').click();
  await expect(variables(page)).toContainText('M -6');
});

test('a spin goes by hand from the keyboard, is told line by line, and runs on when Inside closes', async ({
  page,
}) => {
  await page.goto('?display=sharp');
  await button(page, 'Look inside: Slot Machine').click();
  await page.getByLabel('By hand').check();
  await page.keyboard.type('2\n');
  await button(page, 'Next line').focus();
  while (!(await lit(page).textContent()).startsWith('330')) await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect(page.locator('.commentary')).toContainText(/500 LET A=INT.* A is \d. A reel’s/);
  await expect(variables(page)).toContainText('X ?');
  await page.keyboard.press('Escape');
  await expect(page.locator('.inside')).toHaveCount(0);
  await expect(page.locator('.deck')).toBeFocused();
  await promptOpen(page);
  expect(await view(page)).toMatchObject({ spins: 1, bet: 2 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('Inside is under the screen, with the bets in sight, and follows a seek', async ({
    page,
  }) => {
    await open(page, 'game=slot&seed=demo');
    await fromMenu(page, 'Inside');
    for (const part of [lit(page), button(page, 'Save as tape'), button(page, 'Bet $5')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const screen = await page.locator('#screen').boundingBox();
    expect((await page.locator('.inside').boundingBox()).y).toBeCloseTo(screen.y + screen.height);

    await skipThrough(page, 'bet-3', 'bet-4');
    await fromMenu(page, 'Watch this game');
    await button(page, 'Pause').click();
    await page.getByLabel('Timeline').press('End');
    await expect(variables(page)).toContainText('M -7');
    await button(page, 'Previous move').click();
    await expect(variables(page)).toContainText('M -3');
    await page.getByLabel('By hand').check();
    for (let press = 0; press < 2; press++) await button(page, 'Next line').click();
    await expect(lit(page)).toContainText('120 IF');
  });
});
