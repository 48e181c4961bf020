/** What each release stored, in a real browser. tests/web/ opens every session of it. */
import { frozenJson, frozenPath, RELEASES } from '../released/frozen.js';
import { digestsOf } from '../released/outcome.js';
import { restoreStorage } from '../released/storage.js';
import { button, expect, fromMenu, open, test, untilShown, view } from './page.ts';
import { diskOf } from './st.ts';

for (const release of RELEASES) {
  const { sessions, disk, topTen } = frozenJson(release, 'contents.json');

  if (release === RELEASES[0])
    test(`storage from ${release} opens whole, once a tab of it that holds the database is closed`, async ({
      page,
      context,
    }) => {
      const old = await context.newPage();
      await old.goto('icon-192.png');
      await old.evaluate(restoreStorage, frozenJson(release, 'storage.json'));
      await old.evaluate(() => {
        const opening = indexedDB.open('reels-and-wheels', 1);
        return new Promise(
          (resolve) => (opening.onsuccess = () => resolve((window.held = opening) && 0)),
        );
      });

      await page.goto('');
      await expect(page.getByRole('alert')).toContainText('in an older version. Close that one');
      await old.close();
      await page.getByRole('link', { name: 'Continue: Wheel' }).click();
      await untilShown(page);
      expect(await view(page)).toMatchObject(sessions.at(-1).view);
      await fromMenu(page, 'Back to my own game');
      await expect(page).not.toHaveURL(/#s=/);
      await page.waitForFunction(() => window.reelsAndWheels.session.disk()['NATURE.PUZ']);
      const last = sessions.findLast(
        ({ game, address }) => game === 'wheel' && !address.includes('#s='),
      );
      expect(await view(page)).toMatchObject(last.view);
      expect(await digestsOf(await diskOf(page))).toEqual(disk);
      await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
      await fromMenu(page, 'Top ten');
      await expect(page.getByRole('rowheader')).toHaveText(topTen.map(({ name }) => name));
      await button(page, 'Close').click();
      await fromMenu(page, 'Recent');
      await expect(page.getByRole('article')).toHaveCount(sessions.length);
    });

  test(`a disk saved by ${release} is restored`, async ({ page }) => {
    await open(page, 'game=wheel&start=shell');
    await fromMenu(page, 'Disk A:');
    await page.getByLabel('Restore a disk').setInputFiles(frozenPath(release, 'disk-a.zip'));
    await button(page, 'Download BIRDS.PZ').or(button(page, 'Download NATURE.PZ')).waitFor();
    await button(page, 'Close').click();
    await expect.poll(async () => digestsOf(await diskOf(page))).toMatchObject(disk);
  });
}
