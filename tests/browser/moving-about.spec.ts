/** A game is not lost, nor a file sent to the wrong place, by moving about the page. */
import { deflateRawSync } from 'node:zlib';
import { createSession } from '../../dist/index.js';
import { GOOD } from '../support/bad-recordings.ts';
import { actions, button, drop, expect, open, placeOf, recording, test, view } from './page.ts';
import { diskOf, playWheel, reaches } from './st.ts';

const linkTo = (json) => `#r=${deflateRawSync(json).toString('base64url')}`;
const inPlay = ({ screen }) => screen === 'play';

test('a game that another has displaced can be continued, and still saves its scores', async ({
  page,
}) => {
  await open(page, 'game=wheel&display=sharp');
  await playWheel(page, ({ screen }) => screen === 'winner');
  const before = await view(page);
  await page.getByLabel('Shell').check();
  await expect(page.getByRole('alert')).toContainText('kept under Recent');
  await button(page, 'Recent').click();
  await button(page, 'Continue').click();
  await reaches(page, before);
  await playWheel(page, ({ screen }) => screen === 'standings');
  await open(page, 'game=wheel&seed=other&display=sharp');
  expect(await diskOf(page)).toHaveProperty(['WHEEL.HI']);
});

test('Play opens the game after a visit to the desktop, and Back closes a panel', async ({
  page,
}) => {
  await open(page, 'game=wheel&start=desktop&display=sharp');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: /Wheel-Of-Fortune/ }).click();
  await expect(page.getByLabel('Game', { exact: true })).toBeChecked();
  await button(page, 'Your own puzzles').click();
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('New game asks for a file again', async ({ page }) => {
  await open(page, 'game=wheel&file=KIDS.PUZ&display=sharp');
  await button(page, 'New game').click();
  expect((await recording(page)).options).not.toHaveProperty('file');
});

test('a challenge that opens in a second tab survives taking over, and that tab cannot change the disk', async ({
  page,
  context,
}) => {
  await open(page, 'game=fruit');
  const second = await context.newPage();
  await second.goto(
    `?display=sharp${linkTo(JSON.stringify(createSession({ game: 'wheel', seed: 'friend' }).recording()))}`,
  );
  await button(second, 'Your own puzzles').click();
  await second.getByLabel('Your list').fill('cat');
  await button(second, 'Save to disk').click();
  await expect(second.getByRole('dialog')).toContainText('Another tab has the disk');
  await button(second, 'Close').click();
  await Promise.all([second.waitForEvent('load'), button(second, 'Play in this tab').click()]);
  await expect(second).toHaveURL(/#s=/);
  await expect(second.getByLabel('Seed')).toHaveValue('friend');
});

test('a dropped file goes by what is in it, and a pasted link is watched', async ({
  page,
  baseURL,
}) => {
  await open(page, 'game=wheel&start=shell&display=sharp');
  await drop(page, 'words.json', '["apple", "pear"]');
  await expect(page.locator('.boards canvas')).toHaveCount(2);
  await button(page, 'Close').click();
  await drop(page, 'link.txt', baseURL + linkTo(GOOD));
  await button(page, 'Back to my game').click();
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    baseURL + linkTo(GOOD),
  );
  await expect(page.getByText('Verified')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a finger held on SPIN works the meter', async ({ page, context }) => {
    await open(page, 'game=wheel&display=sharp');
    await playWheel(page, inPlay);
    const [x, y] = await placeOf(page, 'spin');
    const tools = await context.newCDPSession(page);
    await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await reaches(page, { touch: 48 });
    await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await actions(page)).slice(-2)).toEqual(['touch', 'release']);
  });
});
