/** Links, the player and taking over. */
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { replay } from '../../dist/index.js';
import { GOOD } from '../support/bad-recordings.ts';
import {
  actions,
  button,
  choose,
  differences,
  downloadFrom,
  expect,
  fromMenu,
  open,
  recording,
  test,
  untilShown,
  verifyInNode,
  view,
  watch,
} from './page.ts';
import { diskOf, playWheel, reaches } from './st.ts';

const WHEEL = readFileSync(new URL('../recordings/wheel-1.json', import.meta.url), 'utf8');

const fragment = (json) => `#r=${deflateRawSync(json).toString('base64url')}`;

async function linksOf(page) {
  await button(page, 'Share').click();
  const links = [
    await page.getByLabel('Replay link').inputValue(),
    await page.getByLabel('Challenge link').inputValue(),
  ];
  await button(page, 'Close').click();
  return links.map((link) => link.replace('/#', '/?display=sharp#'));
}

test(
  'a link to a whole game with an imported file plays in another profile, and changes nothing there',
  { tag: '@main' },
  async ({ page, browser, baseURL }) => {
    // Words with no pattern to them pack as badly as a real list does.
    let state = 1;
    const letter = () =>
      'EEETTAAOOIINNSSHRRDLCUMWFGYPB'[(state = (state * 48271) % 2147483647) % 29];
    const word = () => Array.from({ length: 3 + (state % 4) }, letter).join('');
    await open(page, 'game=wheel');
    await fromMenu(page, 'My lists');
    await page
      .getByLabel('Your list')
      .fill(
        Array.from({ length: 104 }, () => [word(), word(), word(), word()].join(' ')).join('\n'),
      );
    await page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
    await page.getByRole('radio', { name: 'The original' }).check();
    await button(page, 'Start').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await playWheel(page, ({ screen }) => screen === 'play');
    const opening = await view(page);
    await playWheel(page, ({ screen }) => screen === 'again');
    const game = await recording(page);
    const [replayLink, challengeLink] = await linksOf(page);
    expect(replayLink.length).toBeLessThanOrEqual(8000);

    const friend = await (await browser.newContext({ baseURL })).newPage();
    await open(friend, 'game=wheel');
    await playWheel(friend, ({ screen }) => screen === 'play');
    const [theirGame, theirDisk] = [await view(friend), await diskOf(friend)];

    await friend.goto(replayLink);
    await expect(friend.getByText(`Verified ${game.moves.length} moves`)).toBeVisible();
    await friend.getByLabel('Timeline').fill('3000');
    await button(friend, 'Take over').click();
    await expect(friend).toHaveURL(/#s=/);
    await friend.reload();
    await untilShown(friend);
    await playWheel(friend, ({ screen }) => screen === 'high-scores');
    expect(await verifyInNode(friend)).toMatchObject({
      ok: true,
      seed: game.seed,
      view: await view(friend),
    });

    await friend.goto(challengeLink);
    await expect(friend.getByRole('alert')).toContainText('A challenge');
    expect(Object.keys(await diskOf(friend))).toEqual(['MYLIST1.LST']);
    await playWheel(friend, ({ screen }) => screen === 'play');
    expect(await view(friend)).toEqual(opening);

    await fromMenu(friend, 'Back to my own game');
    await reaches(friend, theirGame);
    await open(friend, 'game=wheel&seed=new');
    expect(await diskOf(friend)).toEqual(theirDisk);
    await friend.context().close();
  },
);

test('a link that is cut short, or that inflates past the limit, gets a clear message', async ({
  page,
}) => {
  for (const [hash, says] of [
    [fragment(GOOD).slice(0, 200), 'cut short'],
    [fragment(GOOD.padEnd(40e6)), 'too large'],
  ]) {
    await page.goto(hash);
    await expect(page.getByRole('alert')).toContainText(says);
  }
});

test('a game too long for a link is offered as a file', async ({ page }) => {
  await open(page, 'game=fruit');
  await page.evaluate(() => {
    const { session } = window.reelsAndWheels;
    for (let game = 0; game < 25_000; game++) {
      session.step([0, 3, 12, 45][crypto.getRandomValues(new Uint8Array(1))[0] % 4]);
      if (!['start', 'coin-10p', 'refill', 'collect'].some((id) => session.press(id)))
        throw new Error('Stuck');
      session.settle();
    }
  });
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  expect(
    JSON.parse((await downloadFrom(page, button(page, 'Save the file'))).bytes).moves,
  ).toHaveLength(25_000);
});

test.describe('the player', () => {
  const frameAt = (tick) => replay(JSON.parse(WHEEL), { tick }).frame();
  const timeline = (page) => page.getByLabel('Timeline');

  test.beforeEach(async ({ page }) => {
    await open(page, 'game=fruit');
    await watch(page, 'game.json', WHEEL);
    await button(page, 'Next tick').click();
  });

  test('seeks forwards and back to the pixel, by timeline, tick and move', async ({ page }) => {
    for (const tick of [9000, 120, 4321]) {
      await timeline(page).fill(`${tick}`);
      await page.getByText(`tick ${tick}`).waitFor();
      expect(await differences(page, frameAt(tick))).toBe(0);
    }
    await button(page, 'Previous tick').click();
    await expect(timeline(page)).toHaveValue('4320');
    await timeline(page).fill('0');
    for (const move of ['Move 1: Continue', 'Move 2: 3 players', 'Move 3: Type A']) {
      await button(page, 'Next move').click();
      await expect(page.getByText(move)).toBeVisible();
    }
    await button(page, 'Previous move').click();
    await expect(page.getByText('Move 2: 3 players')).toBeVisible();
  });

  test('marks rounds and wins, and a mark can be clicked', async ({ page }) => {
    await expect(page.locator('.marks .round')).toHaveCount(6);
    await page.getByTitle('Bonus round').click();
    await button(page, 'Take over').click();
    await reaches(page, { screen: 'bonus', called: '' });
  });
});

test('the thinking time can be skipped', async ({ page }) => {
  const slow = JSON.parse(GOOD);
  slow.moves = slow.moves.map(([, ...rest]) => [1e6, ...rest]);
  await open(page, 'game=fruit');
  await watch(page, 'slow.json', JSON.stringify(slow));
  await page.getByLabel('Skip the thinking time').check();
  await choose(page, '4');
  await expect(page.getByText(/Move [3-9]:/)).toBeVisible();
  expect(await actions(page)).toEqual([]);
});
