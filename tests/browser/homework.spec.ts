/** Homework, from the teacher's list to the teacher's table. */
import Papa from 'papaparse';
import { SPANISH } from '../contests/homework.js';
import { listOf } from '../games/wheel/files.ts';
import { button, downloadFrom, drop, expect, fromMenu, test } from './page.ts';
import { untilShown, untilStored, view } from './page.ts';

const permissions = ['clipboard-read', 'clipboard-write'];
test.use({ permissions });

const WORDS = SPANISH.slice(0, 20);
const MARKUP = '=Di <img src=x>';

const dialog = (page) => page.getByRole('dialog');

async function computer(browser, more) {
  const context = await browser.newContext({ serviceWorkers: 'block', permissions, ...more });
  return context.newPage();
}

async function setHomework(page, puzzles, choose) {
  await page.goto('');
  await button(page, 'Results').waitFor();
  await drop(page, 'week.lst', new TextDecoder().decode(listOf(puzzles, 'Español 3')));
  await button(page, 'Set as homework: Español 3').click();
  await choose?.();
  await button(page, /^Set \d+ words/).click();
  const link = await page.getByLabel('Link to the homework').inputValue();
  return link.replace('#', '&display=sharp#');
}

async function arrive(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  await expect(dialog(page)).toContainText('Who is playing?');
}

async function begin(page, link, name) {
  await arrive(page, link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Start').click();
  await untilShown(page);
}

/** Answers so many words, each rightly but for `mistakes`, which are typed in turn or until no life is left. */
function answer(page, count, mistakes = {}) {
  return page.evaluate(
    ([words, count, mistakes]) => {
      const { session } = window.reelsAndWheels;
      const clues = [];
      for (session.settle(); clues.length < count; session.settle()) {
        if (session.press('continue')) continue;
        const { clue, lives } = session.view();
        const answers = mistakes[clue] ?? [words.find((word) => word.clue === clue).text];
        session.step(Math.floor(Math.random() * 300));
        session.press('solve');
        for (const key of [...(answers[5 - lives] ?? answers.at(-1)), 'Enter']) session.key(key);
        session.settle();
        if (session.controls().some(({ id }) => id === 'continue')) clues.push(clue);
      }
      return clues;
    },
    [SPANISH, count, mistakes],
  );
}

async function copied(page, name) {
  await button(page, name).click();
  await expect(dialog(page).getByRole('alert')).toContainText('Copied');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** By name, and then by word. */
const cellsOf = (page) =>
  page.locator('dialog .words table').evaluate((table) => {
    const [headings, ...rows] = [...table.rows].map((row) =>
      [...row.cells].map((cell) => cell.ariaLabel ?? cell.textContent),
    );
    const cells = (row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell]).slice(1));
    return Object.fromEntries(rows.map((row) => [row[0], cells(row)]));
  });

async function openTable(page) {
  await button(page, 'Results').click();
  await button(page, /^Español 3/).click();
}

test('twenty words go to four pupils, and every cell of the table is right, and stays so', async ({
  page,
  browser,
}) => {
  const link = await setHomework(page, SPANISH.slice(0, 21), async () => {
    await page.getByLabel('COCINA').uncheck();
    await page.getByLabel('Answers need their accents').check();
  });

  const shared = await computer(browser);
  await begin(shared, link, 'Ana');
  await expect(shared.locator('.bar')).toContainText('Español 3Ana’s game');
  expect((await view(shared)).players[0].name).toBe('ANA');
  await answer(shared, 20, { spider: ['ARANA', 'ARAÑA'], pencil: ['LAPIS'] });
  await expect(dialog(shared)).toContainText('19 of 20');
  await expect(dialog(shared).getByRole('row', { name: /LÁPIZ/ })).toContainText(
    'Missed You typed LAPIS',
  );
  await button(shared, 'Practise these').click();
  await expect(dialog(shared)).toHaveCount(0);
  expect((await answer(shared, 2)).sort()).toEqual(['pencil', 'spider']);

  await arrive(shared, link);
  await shared.getByLabel('Your name').fill('ANA');
  await button(shared, 'Start').click();
  await expect(dialog(shared)).toContainText('If that is you');
  await begin(shared, link, 'Bo');
  const reached = await answer(shared, 3);
  await untilStored(shared);
  await shared.reload();
  await untilShown(shared);
  expect(await view(shared)).toMatchObject({ round: 3, players: [{ name: 'BO' }] });
  await fromMenu(shared, 'Recent games');
  await expect(shared.getByRole('article')).toHaveCount(2);
  await button(shared, 'Watch').last().click();
  await expect(dialog(shared)).toContainText('That would show the answers');
  await arrive(shared, link);
  await button(shared, 'Ana finished').click();
  await expect(dialog(shared)).toContainText('19 of 20The answers stay hidden');
  await arrive(shared, link);
  await button(shared, 'Bo not finished').click();
  await button(shared, 'End game').click();
  await button(shared, 'Yes').click();
  await expect(dialog(shared)).toContainText('3 of 20');
  await button(shared, 'All from this computer').click();
  const monday = await copied(shared, 'Send all 2 from here');

  const sent = [];
  for (const [name, mistakes] of [
    ['Cy', {}],
    [MARKUP, { pencil: ['PENCIL'] }],
  ]) {
    const home = await computer(browser);
    if (name === 'Cy') {
      await home.goto(monday.split('\n')[2]);
      await expect(home.getByRole('alert')).toContainText('needs the list "Español 3"');
      await begin(home, link, name);
      await home.goto(monday.split('\n')[2]);
      await expect(dialog(home)).toContainText(/Ana19 of 20.*answers stay hidden/);
      expect(await home.content()).not.toContain('LÁPIZ');
      await arrive(home, link);
      await button(home, 'Cy not finished').click();
      await untilShown(home);
    } else await begin(home, link, name);
    await answer(home, 20, mistakes);
    sent.push(await copied(home, 'Share result'));
    await home.goto(new URL('.', link).href);
    await button(home, 'Use my own words').click();
    await expect(dialog(home)).toContainText('New list');
    await home.close();
  }
  expect(sent[0].split('\n').slice(0, 2)).toEqual(['Reels & Wheels: Español 3', 'Cy: 20 of 20']);

  await page.goto('');
  await button(page, 'Results').click();
  await page.getByLabel('Shared results').fill(monday);
  await button(page, 'Bo').click();
  await page.getByLabel('Name', { exact: true }).fill('Bo Li');
  await button(page, 'Done').click();
  await untilStored(page);
  await page.goto(sent[0].split('\n')[2]);
  await expect(page.getByRole('rowheader', { name: 'Cy' })).toBeVisible();
  await page.getByLabel('Shared results').fill([monday, 'see you at six', ...sent].join('\n'));
  await expect(dialog(page).getByRole('alert')).toContainText('Added 1 result.');

  const row = (Solved, markOf) => ({
    Solved,
    ...Object.fromEntries(WORDS.map(({ text, clue }) => [text, markOf(clue) ?? 'right'])),
  });
  const missed = (typed) => `missed: ${Array(5).fill(typed).join('; ')}`;
  const expected = {
    Cy: row('20 of 20', () => undefined),
    Ana: row(
      '19 of 20',
      (clue) => ({ spider: 'right in the end: ARANA', pencil: missed('LAPIS') })[clue],
    ),
    [MARKUP]: row('19 of 20', (clue) => ({ pencil: missed('PENCIL') })[clue]),
    'Bo Li': row('3 of 20', (clue) => (reached.includes(clue) ? undefined : 'not reached')),
  };
  expect(await cellsOf(page)).toEqual(expected);
  await expect(page.locator('dialog .word').first()).toHaveText('LÁPIZ');

  const csv = await downloadFrom(page, button(page, 'Download as CSV'));
  const records = Papa.parse(csv.bytes.toString().trim(), { header: true }).data;
  expect([csv.name, records.map(({ name }) => name)]).toEqual([
    'Español-3.csv',
    ['Cy', 'Ana', `'${MARKUP}`, 'Bo Li'],
  ]);
  expect(records[1].LÁPIZ).toBe(missed('LAPIS'));
  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Print').click();
  await expect(page.locator('.printout')).toContainText(`PENCIL ${MARKUP}`);
  await button(page, 'Make a list of the hardest').click();
  await expect(dialog(page)).toContainText('Español 3: the hardest2 puzzles');

  await untilStored(page);
  await page.goto('');
  await openTable(page);
  expect(await cellsOf(page)).toEqual(expected);
  await button(page, 'Close').click();
  const backup = await downloadFrom(page, button(page, 'Save everything'));
  const other = await computer(browser);
  await other.goto('');
  await other
    .getByLabel('Restore')
    .setInputFiles({ name: backup.name, mimeType: 'application/json', buffer: backup.bytes });
  await expect(other.getByRole('alert')).toContainText('Restored');
  await openTable(other);
  expect(await cellsOf(other)).toEqual(expected);
});

test('on an upright phone the board’s squares are large, and accents have keys', async ({
  page,
  browser,
}) => {
  const link = await setHomework(page, [SPANISH[2], SPANISH[3]], () =>
    page.getByLabel('Answers need their accents').check(),
  );
  const phone = await computer(browser, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await begin(phone, link, 'Eva');
  const { width, height } = await phone.locator('.large-board i').first().boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  await expect(phone.locator('[data-control="letter:Z"]')).toBeInViewport({ ratio: 1 });
  await phone.locator('[data-control="solve"]').tap();
  await phone.locator('[data-key="Ñ"]').tap();
  await phone.dispatchEvent('.deck', 'keydown', { key: 'á', code: 'KeyA' });
  await expect(phone.locator('.large-board')).toHaveText('ÑÁ?');
  await expect(phone.locator('[data-key="Enter"]')).toBeInViewport({ ratio: 1 });
});
