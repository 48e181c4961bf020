/** The editor, the importer and the disk panel. */
import { unzipSync, zipSync } from 'fflate';
import {
  button,
  choose,
  downloadFrom,
  expect,
  fromMenu,
  open,
  skipThrough,
  test,
  untilShown,
  view,
} from './page.ts';
import { addToDisk, diskOf, keys, passTitle, reaches, TO_FIRST_TURN } from './st.ts';

const WORDS = `because friend people school thought through enough believe island answer
  different beautiful February library necessary separate tomorrow Wednesday rhythm weird`.split(
  /\s+/,
);

const names = async (page) => Object.keys(await diskOf(page)).sort();
const SHIPPED = ['GENERAL.PUZ', 'KIDS.PUZ', 'KIDS.PZ', 'RETRO.PUZ'];

async function importer(page) {
  await open(page, 'game=wheel&start=shell');
  await fromMenu(page, 'Your own puzzles');
  await page.getByRole('dialog').waitFor();
}

const chooseFile = (page, name, content) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('F1, F5 and F10 reach the editor, and a saved puzzle outlasts a refresh', async ({ page }) => {
  await open(page, 'game=wheel&start=shell');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener(
      'keydown',
      (event) => /^F\d/.test(event.key) && window.taken.push(event.defaultPrevented),
    );
  });
  await keys(page, 'e', ...'new', 'Enter', ...'hi', 'F10', ...'word', 'Enter', 'F1', '1', 'Enter');
  expect(await view(page)).toMatchObject({ number: 1, category: 'WORD' });
  await keys(page, 'F5', 'F10');
  expect(await page.evaluate(() => window.taken)).toEqual([true, true, true, false]);

  await open(page, 'game=wheel&start=shell&seed=another');
  await keys(page, 'e', ...'new', 'Enter', 'F1', '1', 'Enter');
  expect((await view(page)).board[0]).toBe('HI           ');
});

test('twenty pasted spelling words become a game in two clicks', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.goto('');
  await page.evaluate((text) => navigator.clipboard.writeText(text), WORDS.join('\n'));
  await button(page, 'Use my own words').click();
  await expect(page.getByLabel('Your list')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.locator('.boards canvas')).toHaveCount(20);
  await button(page, 'Play now').click();

  await untilShown(page);
  await choose(page, 'Sharp');
  await passTitle(page);
  await keys(page, '2', 'Enter', 'Enter', 'y');
  await reaches(page, { screen: 'play', descriptor: 'MYLIST', category: 'PHRASE' });
});

test('the preview tells what was skipped, and takes corrections', async ({ page }) => {
  await importer(page);
  const rows = [
    'Answer;Topic;Author',
    'Café au lait;Things to drink at breakfast;Ann',
    '12345;Numbers;Bo',
    '<b>Tea</b>;Things to drink at breakfast;Cy',
    '=SUM(A1);Sums;Di',
  ];
  await chooseFile(page, '../<i>list.csv', rows.join('\r\n'));
  await expect(page.getByRole('dialog')).toContainText(
    /1 row skipped.*line 3: .*no letter.*3 puzzles; a game needs 4/,
  );
  await expect(page.locator('dialog :is(b, i)')).toHaveCount(0);
  await expect(button(page, 'Play now')).toBeDisabled();

  await page.getByText('Reword the categories').click();
  await page.getByLabel('THINGS TO DRINK AT BREAKFAST').fill('drinks');
  await page.keyboard.press('Tab');
  await page.getByLabel('<B>TEA</B> (DRINKS)').uncheck();
  await expect(page.getByRole('dialog')).toContainText('2 puzzles; a game');

  await page.getByLabel('Hide the answers').check();
  expect(await page.getByRole('dialog').innerHTML()).not.toMatch(/lait|12345/i);
  await page.getByLabel('Hide the answers').uncheck();
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('3');
  await expect(page.getByLabel('ANN (DRINKS)')).toBeChecked();
  await button(page, 'Save to disk').click();
  await expect(page.getByRole('alert')).toContainText(/Saved 4 puzzles.*A browser may clear/);
  expect(await names(page)).toEqual([...SHIPPED, 'ILIST.PUZ', 'ILIST.PZ'].sort());
});

test('what cannot be imported gets a clear message, and the disk stays as it was', async ({
  page,
}) => {
  await importer(page);
  for (const [name, content, says] of [
    ['empty.csv', '', /empty/],
    ['photo.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /picture/],
    ['old.xls', Buffer.from('d0cf11e0a1b11ae100000000', 'hex'), /\.xlsx/],
    ['long.txt', 'a\n'.repeat(500_001), /500,000 rows/],
  ]) {
    await chooseFile(page, name, content);
    await expect(page.getByRole('alert')).toHaveText(new RegExp(`^${name}: .*${says.source}`));
  }
  await page.getByLabel('Your list').fill(WORDS.join('\n'));
  await page.getByLabel('Name').fill('kids');
  await button(page, 'Play now').click();
  await expect(page.getByRole('alert')).toContainText('KIDS.PZ is already on the disk');
  expect(await names(page)).toEqual(SHIPPED);
});

test('80,000 rows show progress while the page goes on, and make as many files as fit', async ({
  page,
}) => {
  await importer(page);
  const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  await chooseFile(
    page,
    'big.csv',
    `Puzzle,Category\n${Array.from({ length: 80_000 }, (_, row) => `Word ${word(row)},Thing`).join('\n')}`,
  );
  await page.getByRole('progressbar').waitFor();
  await expect(page.getByRole('dialog')).toContainText('The first 520 of 80000 puzzles', {
    timeout: 60_000,
  });
  expect(page.workers()).toHaveLength(1);

  for (const files of ['53', '2']) {
    await page.getByLabel('Files', { exact: true }).fill(files);
    await page.keyboard.press('Tab');
    await button(page, 'Save to disk').click();
    if (files === '53') await expect(page.getByRole('alert')).toContainText('The disk is full');
  }
  await expect
    .poll(() => names(page))
    .toEqual(['BIG1.PUZ', 'BIG1.PZ', 'BIG2.PUZ', 'BIG2.PZ', ...SHIPPED]);
});

test('the disk panel adds, downloads, removes, saves and restores', async ({ page }) => {
  await open(page, 'game=wheel&start=shell');
  await fromMenu(page, 'Disk A:');
  const { bytes: saved } = await downloadFrom(page, button(page, 'Save the disk'));
  const { bytes: kids } = await downloadFrom(page, button(page, 'Download KIDS.PZ'));
  expect(unzipSync(saved)['KIDS.PZ']).toEqual(new Uint8Array(kids));

  for (const [name, bytes, says] of [
    ['kids.pz', kids, 'already had KIDS.PZ'],
    ['cut.pz', kids.subarray(0, 999), 'cut short'],
    ['big.dat', new Uint8Array(720 * 1024), 'no room'],
  ]) {
    await addToDisk(page, name, bytes);
    await expect(page.getByRole('alert')).toContainText(says);
  }
  await addToDisk(page, 'My short list.pz', kids.subarray(0, 128 + 5 * 64).with(10, 5));
  await button(page, 'Make MYSHORTL.PZ playable').click();
  await button(page, 'Remove GENERAL.PUZ').dblclick();
  await button(page, 'Put it back').click();
  await button(page, 'Download GENERAL.PUZ').waitFor();
  await button(page, 'Remove RETRO.PUZ').click();
  await expect(page.getByRole('alert')).toContainText('RETRO.PUZ is removed');
  await open(page, 'game=wheel&seed=another');
  expect(await names(page)).toEqual([...SHIPPED.slice(0, 3), 'MYSHORTL.PUZ', 'MYSHORTL.PZ']);

  await fromMenu(page, 'Disk A:');
  const restore = (bytes) =>
    page
      .getByLabel('Restore a disk')
      .setInputFiles({ name: 'a.zip', mimeType: 'application/zip', buffer: Buffer.from(bytes) });
  for (const [bytes, says] of [
    [saved.subarray(0, 500), 'not a zip'],
    [zipSync({ BOMB: new Uint8Array(9e6) }), 'too much'],
  ]) {
    await restore(bytes);
    await expect(page.getByRole('alert')).toContainText(says);
  }
  expect(await names(page)).toHaveLength(5);
  await restore(saved);
  await expect.poll(() => names(page)).toEqual([...SHIPPED, 'MYSHORTL.PUZ', 'MYSHORTL.PZ'].sort());
});

test('changing the disk leaves a game under way alone, and offers a new one', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await open(page, 'game=wheel&file=KIDS.PUZ');
  await skipThrough(page, ...TO_FIRST_TURN);
  await fromMenu(page, 'Disk A:');
  await expect(page.getByRole('dialog')).toContainText('The browser may clear it');
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await addToDisk(page, 'note.txt', 'hello');
  await expect(page.getByRole('alert')).toContainText('keeps the disk that it began with');
  expect([(await view(page)).screen, await names(page)]).toEqual(['play', SHIPPED]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await button(page, 'Start a new game').click();
  await expect.poll(() => names(page)).toContain('NOTE.TXT');
});

test('the paper outlasts a change of disk and a refresh, until it is torn off', async ({
  page,
}) => {
  await open(page, 'game=wheel&start=shell');
  await skipThrough(page, 'file-list', 'ok', 'yes');
  const { paper } = await view(page);
  await button(page, 'Read it').waitFor();
  await fromMenu(page, 'Disk A:');
  await addToDisk(page, 'note.txt', 'hello');
  await expect.poll(() => names(page)).toContain('NOTE.TXT');
  await page.reload();
  await fromMenu(page, 'Printer');
  expect(await page.getByRole('log').textContent()).toBe(paper);
  await button(page, 'Tear off').click();
  await expect(page.getByRole('dialog')).toContainText('The paper is blank');
  await button(page, 'Put it back').click();
  await expect(page.getByRole('log')).toContainText('POLAR BEAR');
});
