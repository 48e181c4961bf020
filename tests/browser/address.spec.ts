/** The address that links are given. */
import { CLI, serve } from '../../scripts/serve.js';
import { lanAddresses } from '../../src/server/addresses.ts';
import { downloadFrom, expect, promptOpen, test } from './page.ts';
import { button } from './tour.ts';

async function share(page, url) {
  await page.goto(`${url}?game=fruit&seed=demo`);
  await promptOpen(page);
  await page.keyboard.type('p');
  await button(page, 'Share').click();
  return page.getByLabel('Replay link');
}

test('with no public address, Share says why, gives the command and offers the file', async ({
  page,
}) => {
  await share(page, '');
  await expect(page.getByRole('dialog')).toContainText(/Only this computer.*npm start -- --lan/);
  const { bytes } = await downloadFrom(page, button(page, 'Save a file to send'));
  expect(JSON.parse(bytes).moves).toHaveLength(1);
});

test('under --lan, a link has the address for others, and opens here where the storage is', async ({
  page,
}) => {
  test.skip(lanAddresses().length === 0, 'This computer is on no network.');
  const server = await serve(CLI, '--lan');
  try {
    const box = await share(page, server.url);
    await expect(box).toHaveValue(new RegExp(`^http://${lanAddresses()[0]}:\\d+/#r=`));
    await expect(page.getByText('Only this computer')).toBeHidden();
    const link = await box.inputValue();
    await page.goto(link);
    await expect(button(page, 'Take over')).toBeVisible();
    expect(page.url()).toBe(server.url + new URL(link).hash);
    await page.goto('about:blank');
  } finally {
    await server.stop();
  }
});
