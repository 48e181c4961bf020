/** Dropping files, and the disk panel. tests/web/ has the rules for each kind of file. */
import { readFileSync } from 'node:fs';
import { frozenPath } from '../released/frozen.js';
import { GOOD } from '../support/bad-recordings.ts';
import { button, downloadFrom, expect, fromMenu, open, test } from './page.ts';
import { addToDisk } from './st.ts';

const released = (name) => readFileSync(frozenPath('e419d6b', name));

async function dropOn(target, files) {
  const dataTransfer = await target.evaluateHandle(
    (_, entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('files dropped over any dialog of any game go to their places', async ({ page }) => {
  await open(page, 'game=slot');
  await fromMenu(page, 'New game…');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Seed').fill('kept');
  await dropOn(dialog, { 'slot.gif': 'GIF89a\x01\0\x01\0\0\0\0;' });
  await expect(dialog.getByRole('alert')).toContainText('slot.gif is a picture');
  await expect(dialog.getByLabel('Seed')).toHaveValue('kept');

  await dropOn(dialog, { 'disk-a (1).zip': released('disk-a.zip'), 'cut.pz': 'RWPUZ' });
  await expect(dialog.getByRole('alert')).toHaveText(/^Added SHORT.PZ.*cut.pz: .*cut short/);
  await dialog.getByRole('rowheader', { name: 'NATURE.PUZ' }).waitFor();

  await dropOn(dialog, { 'words.txt': 'apple\npear', 'game.json': GOOD });
  await expect(page.getByText('Verified')).toBeVisible();
  await button(page, 'Open it').click();
  await expect(page.locator('dialog canvas')).toHaveCount(2);
  await dropOn(dialog, { 'more.txt': 'fig\nplum\nlime' });
  await expect(page.locator('dialog canvas')).toHaveCount(3);
});

test('a .PUZ that is out of date can be made again, and put back', async ({ page }) => {
  await open(page, 'game=wheel&start=shell');
  await fromMenu(page, 'Disk A:');
  const old = released('files/NATURE.PUZ');
  await addToDisk(page, 'NATURE.PUZ', old);
  await button(page, 'Download NATURE.PUZ').waitFor();
  await addToDisk(page, 'NATURE.PZ', released('files/NATURE.PZ').fill('Z', 128, 129));
  const warning = page.getByText('NATURE.PUZ is out of date');
  await expect(warning).toBeVisible();
  await button(page, 'Make NATURE.PZ playable').click();
  await expect(warning).toBeHidden();
  await button(page, 'Put the old one back').click();
  await expect(warning).toBeVisible();
  expect((await downloadFrom(page, button(page, 'Download NATURE.PUZ'))).bytes).toEqual(old);
});
