/** Ways to use the ST in the page. */
import { expect, promptOpen, view } from './page.ts';

export async function keys(page, ...names) {
  for (const name of names) {
    await promptOpen(page);
    await page.keyboard.press(name);
  }
}

export const diskOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(window.reelsAndWheels.session.disk()).map(([name, bytes]) => [
        name,
        [...bytes],
      ]),
    ),
  );

export const reaches = (page, expected) => expect.poll(() => view(page)).toMatchObject(expected);

export async function addToDisk(page, name, bytes) {
  await page
    .getByLabel('Add files')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}
