/** A game is not lost, nor a file sent to the wrong place, by moving about the page. */
import { deflateRawSync } from 'node:zlib';
import { createSession } from '../../dist/index.js';
import { fileOf, STRAW } from '../games/wheel/files.ts';
import { GOOD } from '../support/bad-recordings.ts';
import {
  actions,
  button,
  choose,
  drop,
  expect,
  fromMenu,
  newGame,
  open,
  placeOf,
  recording,
  skipThrough,
  test,
  untilShown,
  view,
} from './page.ts';
import { diskOf, passTitle, playWheel, reaches } from './st.ts';

const linkTo = (json) => `#r=${deflateRawSync(json).toString('base64url')}`;
const inPlay = ({ screen }) => screen === 'play';

test('a game that another has displaced can be continued, and still saves its scores', async ({
  page,
}) => {
  await open(page, 'game=wheel');
  await playWheel(page, ({ screen }) => screen === 'winner');
  const before = await view(page);
  await newGame(page, { choices: ['The original', 'Shell'] });
  await fromMenu(page, 'Recent');
  await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
  await reaches(page, before);
  await playWheel(page, ({ screen }) => screen === 'standings');
  await open(page, 'game=wheel&seed=other');
  expect(await diskOf(page)).toHaveProperty(['WHEEL.HI']);
});

test('Play opens the game after a visit to the desktop, and Back closes a panel', async ({
  page,
}) => {
  await open(page, 'game=wheel&start=desktop');
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Play: Wheel' }).click();
  await untilShown(page);
  expect((await recording(page)).options.start).toBe('wheel');
  await fromMenu(page, 'My lists');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('New game changes nothing until Start, and can ask for a file again', async ({ page }) => {
  await open(page, 'game=wheel&file=KIDS.PUZ');
  await passTitle(page);
  const [before, address] = [await actions(page), page.url()];
  await fromMenu(page, 'New game…');
  await page.getByRole('radio', { name: 'The original' }).check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Puzzles').selectOption('Choose in the game');
  expect([await actions(page), page.url()]).toEqual([before, address]);
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/rivals=hard/);
  expect((await recording(page)).options).not.toHaveProperty('file');
});

test('Back and Forward return to the very games that were left', async ({ page }) => {
  const betThrice = async (id) => {
    await skipThrough(page, id, id, id);
    return { ...(await recording(page)), end: expect.anything() };
  };
  await open(page, 'game=slot&rules=fixed');
  const fixed = await betThrice('bet-1');
  await page.getByRole('link', { name: 'Games' }).click();
  await button(page, 'New game: Slot').click();
  await page.getByRole('radio', { name: 'Original' }).check();
  await button(page, 'Start').click();
  await untilShown(page);
  const original = await betThrice('bet-2');
  for (const [step, game] of [
    ['goBack', fixed],
    ['goForward', original],
  ]) {
    for (let twice = 0; twice < 2; twice++) await page[step]();
    await expect(async () => expect(await recording(page)).toEqual(game)).toPass();
  }
});

test('the chooser offers the game under way, and a double click on that makes no move', async ({
  page,
}) => {
  await open(page, 'game=wheel&rivals=easy&file=KIDS.PUZ&seed=demo');
  await skipThrough(page, 'continue', 'players-1', 'key:Enter', 'yes');
  const before = await actions(page);
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Continue round 1' }).dblclick();
  await untilShown(page);
  expect(await actions(page)).toEqual(before);
});

test('a challenge in a second tab is kept, and keeps its puzzles when it is begun again', async ({
  page,
  context,
}) => {
  await open(page, 'game=fruit');
  const second = await context.newPage();
  const disk = { 'SENT.PUZ': fileOf([STRAW], 'FROM AFAR') };
  const challenge = createSession({
    game: 'wheel',
    seed: 'friend',
    options: { file: 'SENT.PUZ' },
    disk,
  });
  await second.goto(`?display=sharp${linkTo(JSON.stringify(challenge.recording()))}`);
  await expect(second).toHaveURL(/#s=/);
  await playWheel(second, inPlay);
  const before = await view(second);
  await second.reload();
  await untilShown(second);
  expect(await view(second)).toEqual(before);
  await newGame(second, { seed: 'friend' });
  await playWheel(second, inPlay);
  expect(await view(second)).toEqual({ ...before, descriptor: 'FROM AFAR' });
});

test('a part of the page that cannot be fetched says so', async ({ context }) => {
  // Not the usual page, which would fail the test for the browser's complaints.
  const page = await context.newPage();
  await open(page, 'game=slot');
  await page.route('**/assets/*.js', (route) => route.abort());
  await skipThrough(page, 'bet-1');
  await button(page, 'Undo').click();
  expect(await actions(page)).toEqual([]);
  await button(page, 'Share').click();
  await fromMenu(page, 'Help');
  await choose(page, 'TV');
  await expect(page.getByRole('alert')).toHaveText([
    /^That part of the page could not be fetched/,
    /^The display could not be fetched/,
  ]);
});

test('a dropped file goes by what is in it, and a pasted link is watched', async ({
  page,
  baseURL,
}) => {
  await open(page, 'game=wheel&start=shell');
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

  test('a finger held on SPIN works the meter, even if it slides', async ({ page, context }) => {
    await open(page, 'game=wheel');
    await playWheel(page, inPlay);
    const [x, y] = await placeOf(page, 'spin');
    const tools = await context.newCDPSession(page);
    await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await reaches(page, { touch: expect.any(Number) });
    for (const slid of [10, 20, 40, 60])
      await tools.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: [{ x, y: y + slid }],
      });
    await reaches(page, { touch: 48 });
    expect((await actions(page)).at(-1)).toBe('touch');
    await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(async () => (await actions(page)).slice(-2)).toEqual(['touch', 'release']);
  });
});
