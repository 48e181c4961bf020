/** The daily games, shared results and their table. */
import { linkTo } from '../support/links.ts';
import { createSession, daily } from '../../dist/index.js';
import { actions, button, choose, downloadFrom, drop, expect, open } from './page.ts';
import { skipThrough, test, untilShown, untilStored, view } from './page.ts';
import { lettersToType, reaches } from './st.ts';

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

const dialog = (page) => page.getByRole('dialog');
/** In Auckland, where it is then 13 hours later than in Greenwich. */
const setClock = (page, time) => page.context().clock.setSystemTime(new Date(`${time}+13:00`));

async function solve(page) {
  await skipThrough(page, 'solve');
  const letters = [...(await lettersToType(page)), 'Enter'];
  await skipThrough(page, ...letters.map((key) => `key:${key}`));
}

async function share(page, name) {
  if (name) await page.getByLabel('Name').fill(name);
  await button(page, 'Share result').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

function thirtySpins(name, hold, date = '2026-12-26') {
  const session = createSession(daily({ game: 'fruit', date }));
  // No two people are equally quick.
  session.step(name.length);
  for (; !session.result(); session.settle()) [hold, 'start'].forEach((id) => session.press(id));
  return { ...session.recording(), name };
}

test(
  'today’s puzzle is shared, and a friend plays it before seeing either game',
  { tag: '@main' },
  async ({ page, browser }) => {
    await setClock(page, '2026-12-26T06:00');
    await page.goto('');
    await page.getByRole('link', { name: 'Play: today’s puzzle' }).click();
    await expect(page).toHaveURL(/\?game=wheel&daily=today$/);
    await choose(page, 'Sharp');
    await expect(button(page, 'Undo')).toHaveCount(0);
    await skipThrough(page, 'solve', 'key:X', 'key:Enter');
    await solve(page);
    const { board, players } = await view(page);
    const score = `$${players[0].total.toLocaleString('en-GB')}`;
    await expect(dialog(page)).toContainText(/Par is \$[\d,]+.*Days played1Streak1Best\$/);
    const text = await share(page, 'Añ <b>');
    const lines = text.split('\n');
    expect(lines.slice(0, 3)).toEqual([
      'Reels & Wheels: Daily puzzle, 2026-12-26',
      `Añ <b>: ${score}`,
      '❌⭐',
    ]);

    const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await friend.goto(lines[3].replace('#', '?display=sharp#'));
    await expect(friend.getByRole('alert')).toContainText(`Añ <b> scored ${score}`);
    const word = board.join(' ').match(/[A-Z]{4,}/)[0];
    expect([await actions(friend), await friend.content()]).toEqual([
      [],
      expect.not.stringContaining(word),
    ]);
    await expect(friend.getByText('Watch')).toHaveCount(0);
    for (let life = 0; life < 6; life++) await skipThrough(friend, 'solve', 'key:X', 'key:Enter');
    await expect(friend.getByRole('table')).toHaveText(`1Añ <b>${score}Watch2You$0Watch`);
    await button(friend, 'Watch Añ').click();
    await expect(friend.getByText('Verified')).toBeVisible();

    await page.goto('');
    await page.getByRole('link', { name: 'Result: today’s puzzle' }).click();
    await expect(dialog(page)).toContainText('Shared as Añ <b>');
    expect(await share(page)).toBe(text);
  },
);

test('a game begun before midnight is finished after it, and the streak goes on', async ({
  page,
}) => {
  await setClock(page, '2026-12-31T23:59');
  await open(page, 'game=wheel&daily=today');
  await skipThrough(page, 'solve', 'cancel');
  await untilStored(page);
  await setClock(page, '2027-01-01T00:01');
  await page.goto('');
  await page.getByRole('link', { name: 'Continue round 1' }).click();
  await expect(page).toHaveURL(/daily=2026-12-31/);
  await untilShown(page);
  await solve(page);
  await button(page, 'Past days').click();
  await button(page, /Friday,? 1 January 2027: not played/).click();
  await reaches(page, { descriptor: '2027-01-01' });
  await solve(page);
  await expect(dialog(page)).toContainText('Days played2Streak2');
  await expect(page.getByRole('listitem', { name: /: \$/ })).toHaveCount(2);
});

test('thirty spins end with their par, and go to the system’s share sheet', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await open(page, 'game=fruit&daily=2026-12-26');
  await skipThrough(page, ...Array(30).fill('start'));
  await expect(dialog(page)).toContainText(/Par is £\d+\.\d\d/);
  await button(page, 'Share result').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Type a name');
  await page.keyboard.type('Ann\n');
  expect((await page.evaluate(() => window.shared)).text).toMatch(
    /Ann: £.*(\n\S{10}){3}\nhttp.*#c=/u,
  );
  await button(page, 'Copy').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Copied');
  await button(page, 'Close').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Challenge link')).toHaveValue(/\?game=fruit&daily=2026-12-26$/);
});

test('a chat of several days and a file make a league, which is kept', async ({
  page,
  baseURL,
}) => {
  const link = (recording) => linkTo(recording, baseURL, '#c=');
  await page.goto('');
  await button(page, 'Results').click();
  const sunday = thirtySpins('Bo', null, '2026-12-27');
  await page
    .getByLabel('Shared results')
    .fill(
      `me! ${link(thirtySpins('Ann'))}\nand me\n${link(sunday)} 🎉 ${link(thirtySpins('Bo'))} ${link(sunday).slice(0, 90)}`,
    );
  await expect(dialog(page)).toContainText(/week of 21 December.*Link 4\. The link is cut short/);
  await expect(page.getByRole('row')).toHaveText([
    'NameTotalSatSun',
    /^1Bo(£[\d.]+){3}$/,
    /^2Ann(£[\d.]+)\1·$/,
  ]);
  await drop(page, 'cy.json', JSON.stringify(thirtySpins('=Cyd', 'hold-1')));
  await expect(page.getByRole('rowheader')).toHaveCount(3);
  await untilStored(page);
  await page.reload();
  await button(page, 'Results').click();
  await button(page, /Daily 30 spins, week of 21 December 4 results/).click();
  await button(page, 'Sat').click();
  await button(page, 'Watch Bo').click();
  await expect(page.locator('.bar')).toContainText('Bo’s game');
  await button(page, 'Back to the table').click();
  const { bytes } = await downloadFrom(page, button(page, 'Download as CSV'));
  expect(bytes.toString()).toContain(`"'=Cyd"`);
});

test('a challenge and a result from a second game are that game’s', async ({ page, browser }) => {
  await open(page, 'game=wheel&seed=twice&rules=friendly&players=ANN&rounds=1&file=KIDS.PUZ');
  await solve(page);
  await skipThrough(page, 'continue', 'continue', 'no', 'yes', 'same', 'same');
  const { board } = await view(page);
  await button(page, 'Share').click();
  await expect(button(page, 'Share your result')).toHaveCount(0);
  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(
    (await page.getByLabel('Challenge link').inputValue()).replace('#', '?display=sharp#'),
  );
  await untilShown(friend);
  expect((await view(friend)).board).toEqual(board);
  await button(page, 'Close').click();
  await solve(page);
  const [{ total }] = (await view(page)).players;
  await button(page, 'Share').click();
  await button(page, 'Share your result').click();
  await expect(page.locator('.score')).toHaveText(`$${total.toLocaleString('en-GB')}`);
});

test('the chooser shows before the daily puzzles come, and a game never asks for them', async ({
  page,
}) => {
  const asked = [];
  await page.route(/\/daily-/, (route) => asked.push(route));
  await open(page, 'game=wheel');
  expect(asked).toEqual([]);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('link', { name: 'Play: today’s puzzle' })).toBeVisible();
  await expect.poll(() => asked.length).toBe(1);
  await asked[0].continue();
  await expect(page.locator('.banner h2')).toHaveText(/\w/);
});
