/** Photographs a room for the README: the television, and two of its phones. */
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browsers.js';
import { serve } from './serve.js';

const PATH = 'docs/pictures/room.webp';

const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
const open = async (address, width, height) => {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width, height } });
  await page.goto(address);
  return page;
};
try {
  const television = await open(
    `${server.url}?game=wheel&room=new&rules=friendly&seed=party`,
    1000,
    720,
  );
  const start = television.locator('[data-room=start]');
  await start.waitFor();
  const { code } = await television.evaluate(() => window.reelsAndWheels.room);
  const phones = [];
  for (const name of ['Mum', 'Sam', 'Grandad']) {
    phones.push(await open(`${server.url}?room=${code}&name=${name}`, 360, 720));
    await phones.at(-1).getByText('You’re in').waitFor();
  }
  await start.click();
  await television.locator('#screen:not([aria-busy]) canvas').waitFor();
  const turn = await television.evaluate(() => {
    const { session } = window.reelsAndWheels;
    for (const letter of 'TNSRH') {
      while (!session.press(`letter:${letter}`)) {
        ['spin', 'no'].some((id) => session.press(id));
        session.settle();
      }
      session.settle();
    }
    return session.view().turn;
  });
  const shown = [television, phones[turn], phones[(turn + 1) % phones.length]];
  await phones[turn].locator('[data-control=solve]:enabled').waitFor();
  const images = [];
  for (const page of shown) images.push((await page.screenshot()).toString('base64'));

  const sheet = await open('about:blank', 1400, 590);
  await sheet.setContent(
    `<body style="display: flex; gap: 16px; margin: 0; padding: 15px; background: #2c2836">${images
      .map(
        (image) =>
          `<img height="560" style="border-radius: 14px" src="data:image/png;base64,${image}">`,
      )
      .join('')}`,
  );
  const tools = await sheet.context().newCDPSession(sheet);
  const { data } = await tools.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  writeFileSync(PATH, data, 'base64');
  console.log(`Wrote ${PATH}`);
} finally {
  await browser.close();
  await server.stop();
}
