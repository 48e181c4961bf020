/** BASIC in the page: breaking into the slot, and any other program. */
import { readFileSync } from 'node:fs';
import { actions, button, drop, expect, fromMenu, listen, open } from './page.ts';
import { recording, skipThrough, test, untilShown, untilStored } from './page.ts';
import { verifyInNode, view, watch } from './page.ts';

const typeIn = (name) => readFileSync(`tests/type-ins/${name}.bas`, 'utf8');
const screen = async (page) => (await view(page)).screen.join('\n');
const shows = (page, text) => expect.poll(() => screen(page)).toMatch(text);
const waitsFor = (page, what) => expect.poll(async () => (await view(page)).waiting).toBe(what);
const isBasic = (page) => expect(page.getByRole('heading', { level: 1 })).toHaveText(/BASIC/);

async function command(page, line) {
  await waitsFor(page, 'command');
  await page.keyboard.type(`${line}\n`);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function openTypeIn(page, name) {
  await open(page, 'game=slot');
  await drop(page, `${name}.bas`, typeIn(name));
  await isBasic(page);
}

test('BREAK, LIST, edit a line from Inside, SAVE, and go on after a refresh', async ({ page }) => {
  await open(page, 'game=slot&seed=demo');
  const heard = await listen(page);
  await page.keyboard.type('list\n');
  await expect(page.getByRole('alert')).toContainText('press BREAK (Esc) first');
  await page.keyboard.press('Escape');
  await command(page, 'cls: list 700');
  await shows(page, /720 SAVE "SLOT" LINE 730/);
  await command(page, 'print m+');
  await shows(page, /print m\+\?L/);
  await expect.poll(heard).toContain('Not taken: there is a mistake at the end.');

  await button(page, 'Inside').click();
  await page.locator('[data-line="80"]').click();
  await page.keyboard.type('0\n');
  await expect(page.locator('[data-line="80"]')).toHaveText('80 LET D=200');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    command(page, 'save "mine"'),
  ]);
  expect(download.suggestedFilename()).toBe('mine.tap');
  await button(page, 'Skip the tape').click();
  await command(page, 'continue');
  await page.keyboard.type('1+2\n');
  await waitsFor(page, 'input');
  await untilStored(page);
  await page.reload();
  await untilShown(page);
  await waitsFor(page, 'input');
  expect(await verifyInNode(page)).toMatchObject({ ok: true, view: { spins: 1, bet: 3 } });

  await page.getByLabel('Open a recording').setInputFiles(await download.path());
  await isBasic(page);
  await shows(page, /YOUR BET/);
});

test('an action game is played by held keys, and undone a press at a time', async ({ page }) => {
  await openTypeIn(page, 'catcher');
  await shows(page, /SCORE 0/);
  await page.keyboard.down('o');
  await expect.poll(async () => (await view(page)).screen[20]).toMatch(/^ ▒/);
  await page.keyboard.up('o');
  await page.keyboard.press('p');
  await expect.poll(() => actions(page)).toEqual(['down:o', 'up:o', 'down:p', 'up:p']);
  await button(page, 'Undo').click();
  expect(await actions(page)).toEqual(['down:o', 'up:o']);
  await page.keyboard.press('Escape');
  await waitsFor(page, 'command');
  expect(await verifyInNode(page)).toMatchObject({ game: 'basic', view: await view(page) });
});

test('a pasted listing runs, is read out, and comes back by its link', async ({ page }) => {
  await open(page, 'game=slot');
  await paste(page, '10 PRINT 1+\n20 STOP');
  await expect(page.getByRole('alert')).toContainText('Row 1 of the listing cannot be read');
  await paste(page, typeIn('bulls'));
  await isBasic(page);
  const heard = await listen(page);
  for (const answer of ['Ada', '123']) {
    await waitsFor(page, 'input');
    await page.keyboard.type(`${answer}\n`);
  }
  await expect.poll(async () => (await heard()).join()).toMatch(/123 \d \d Guess 2: Type a number/);
  const inWords = page.getByRole('list', { name: 'Screen', exact: true });
  await expect(inWords).toContainText('GUESS BULLS COWS');

  await button(page, 'Share').click();
  const linkCalled = async (name) => new URL(await page.getByLabel(name).inputValue()).hash;
  const [replay, challenge] = [await linkCalled('Replay link'), await linkCalled('Challenge link')];
  await page.goto(`?display=sharp${replay}`);
  await page.getByLabel('Timeline').press('End');
  await expect(inWords).toContainText('Guess 2:');
  await page.goto(`?display=sharp${challenge}`);
  await expect(page.getByLabel('Timeline')).toBeHidden();
  await waitsFor(page, 'input');
  expect(await actions(page)).toEqual([]);
});

test('a long replay shows its progress and can be cancelled, and a longer one is refused', async ({
  page,
}) => {
  await open(page, 'game=slot');
  await fromMenu(page, 'Another BASIC program…');
  await page.getByLabel('Listing', { exact: true }).fill('10 POKE 23692,0: PRINT RND: GO TO 10');
  await button(page, 'Run').click();
  await isBasic(page);
  const begun = await recording(page);
  // Its check is wrong, so a page that had frozen until the end would say that instead.
  const lasting = (hours) => JSON.stringify({ ...begun, moves: [[hours * 180_000, 'break', 1]] });
  await watch(page, 'long.json', lasting(23));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toContainText('The replay was cancelled.');
  await watch(page, 'longer.json', lasting(25));
  await expect(page.getByRole('alert').last()).toContainText('up to 24 hours');

  await page.evaluate(() => window.reelsAndWheels.session.step(6 * 180_000));
  await button(page, 'BREAK').click();
  await waitsFor(page, 'command');
  await page.keyboard.press('x');
  await button(page, 'Share').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect.poll(() => actions(page)).toEqual(['break']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true });

  const key = (page, name) => page.getByRole('button', { name, exact: true });

  test('line 420 is in sight, comes down when tapped, and is typed on keys on screen', async ({
    page,
  }) => {
    await open(page, 'game=slot&seed=demo');
    await skipThrough(page, 'bet-3', 'bet-3', 'bet-3');
    await button(page, 'Look inside').tap();
    for (const mark of await page.locator('.listing mark').all())
      await expect(mark).toBeInViewport({ ratio: 0.99 });
    for (const name of ['Bet $1', 'BREAK'])
      await expect(key(page, name)).toBeInViewport({ ratio: 0.99 });
    await page.locator('[data-line="420"]').tap();
    await shows(page, /420 IF X<>F OR/);
    // A tap so soon and so near the last would be the second of a double tap.
    await button(page, 'Clear line').click();
    for (const name of [...'print', 'Space', 'm', '*', '1', '1', 'Enter']) {
      await expect(key(page, name)).toBeInViewport({ ratio: 0.99 });
      await key(page, name).tap();
    }
    await shows(page, /-99/);
  });

  test('a key on screen is held while it is touched', async ({ page }) => {
    await openTypeIn(page, 'rosette');
    await page.evaluate(() => window.reelsAndWheels.session.step(1000));
    await waitsFor(page, 'pause');
    await key(page, 'g').tap();
    await shows(page, /^▜▛g3\.1415927/);
    await expect.poll(() => actions(page)).toEqual(['down:g', 'up:g']);
  });
});
