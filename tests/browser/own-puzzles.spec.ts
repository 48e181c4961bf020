/** The ST's editor, the disk panel and the printer. */
import { unzipSync, zipSync } from 'fflate';
import {
  button,
  downloadFrom,
  expect,
  fromMenu,
  open,
  skipThrough,
  test,
  untilStored,
  view,
} from './page.ts';
import { addToDisk, diskOf, keys, TO_FIRST_TURN } from './st.ts';

const names = async (page) => Object.keys(await diskOf(page)).sort();
const SHIPPED = ['GENERAL.PUZ', 'KIDS.PUZ', 'KIDS.PZ', 'RETRO.PUZ'];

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
  await keys(page, 'F10', 'F5', 'Enter', 'F5', 'F10');
  expect(await page.evaluate(() => window.taken)).toEqual([true, true, true, true, true, false]);

  await open(page, 'game=wheel&start=shell&seed=another');
  await keys(page, 'e', ...'new', 'Enter', 'F1', '1', 'Enter');
  expect((await view(page)).board[0]).toBe('HI           ');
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
  await untilStored(page);
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await skipThrough(page, ...TO_FIRST_TURN);
  await fromMenu(page, 'Disk A:');
  await expect(page.getByRole('dialog')).toContainText('It may clear them');
  await addToDisk(page, 'note.txt', 'hello');
  await expect(page.getByRole('dialog')).toContainText('Your puzzles have changed');
  expect([(await view(page)).screen, await names(page)]).toEqual(['play', SHIPPED]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await button(page, 'Start again with them').click();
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
