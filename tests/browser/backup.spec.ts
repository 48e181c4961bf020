/** Save everything, and Restore. tests/web/backup.test.ts has the rules of merging. */
import { frozenJson } from '../released/frozen.js';
import { restoreStorage } from '../released/storage.js';
import { button, downloadFrom, expect, test } from './page.ts';

test(
  'all that was stored moves to an empty browser in one file',
  { tag: '@main' },
  async ({ page, browser }) => {
    const { sessions, lists } = frozenJson('c9a26a0', 'contents.json');
    await page.goto('icon-192.png');
    await page.evaluate(restoreStorage, frozenJson('c9a26a0', 'storage.json'));
    await page.goto('');
    const { name, bytes } = await downloadFrom(page, button(page, 'Save everything'));

    const other = await browser.newPage();
    await other.goto('');
    for (const says of [`Restored ${lists.length} lists`, 'is here already']) {
      await other.getByLabel('Restore').setInputFiles({ name, mimeType: '', buffer: bytes });
      await expect(other.getByRole('alert').last()).toContainText(says);
    }
    await other.getByRole('link', { name: /^Continue.*: Wheel/ }).waitFor();
    await other.reload();
    await button(other, 'Recent games').click();
    await expect(other.getByRole('article')).toHaveCount(sessions.length);
    await button(other, 'Close').click();
    await button(other, 'Use my own words').click();
    await button(other, 'My lists').click();
    await expect(other.getByRole('listitem').filter({ hasText: 'to mend' })).toContainText('Birds');
  },
);

test('when storage fails, the open dialog says so, and offers to save what it holds', async ({
  page,
}) => {
  await page.goto('');
  await button(page, 'Use my own words').click();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Your list').fill('heron\nwren');
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await dialog.getByRole('button', { name: /^Edit/ }).waitFor();
  await expect(dialog.getByRole('alert')).toContainText('storage is full');
  const { bytes } = await downloadFrom(page, button(dialog, 'Save everything'));
  expect(JSON.parse(bytes).lists[0].rows.map(({ text }) => text)).toEqual(['HERON', 'WREN']);
});
