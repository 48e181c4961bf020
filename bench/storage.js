import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browsers.js';
import { serve } from '../scripts/serve.js';
import { median, report } from './measure.js';

const SAMPLES = 41;

export async function run() {
  const [browser, server] = await Promise.all([chromium.launch(launchOptions()), serve()]);
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    const costAfter = async (moves) => {
      await page.goto(`${server.url}?game=slot&display=sharp&seed=${moves}`);
      await page.locator('#screen canvas').waitFor();
      return median(await page.evaluate(timeSaving, [moves, SAMPLES]));
    };
    await costAfter(300);
    const [early, late] = [await costAfter(10), await costAfter(10_000)];
    report('saving move 10,000, times saving move 10', late / early, { atMost: 2 });
    const [few, many] = [
      await openingLists(browser, server, 10),
      await openingLists(browser, server, 1000),
    ];
    report('opening My lists with 1,000, times with 10', many / few, { atMost: 3 });
  } finally {
    await browser.close();
    server.stop();
  }
}

/** From the click until the lists are painted, each time in a page that has just been loaded. */
async function openingLists(browser, server, count) {
  const page = await browser.newPage();
  await page.goto(server.url);
  const rows = Array.from({ length: 20 }, (_, word) => ({
    text: `WORD ${word}`,
    category: '',
    clue: 'A clue of the usual length',
  }));
  const lists = Array.from({ length: count }, (_, number) => ({
    id: `${number}`,
    title: `Week ${number}`,
    rows,
    file: `W${number}.LST`,
    addedAt: number,
    savedAt: number,
  }));
  const empty = { disk: {}, days: {}, results: {}, sessions: [], settings: {} };
  const backup = { format: 'reels-and-wheels/backup', version: 1, lists, ...empty };
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.getByLabel('Restore').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await page.getByText('Restored').waitFor();
  const times = [];
  for (let sample = 0; sample < 11; sample++) {
    await page.reload({ waitUntil: 'networkidle' });
    times.push(
      await page.getByText('Use my own words').evaluate(async (button) => {
        const start = performance.now();
        button.click();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('dialog[open] li'));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      }),
    );
  }
  await page.close();
  return median(times);
}

/** In the page: the time from each of some moves until it can be read back. */
async function timeSaving([moves, samples]) {
  const { session } = window.reelsAndWheels;
  const answer = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('reels-and-wheels'));
  const move = (number) => session.key(number % 2 ? 'Backspace' : '1');
  const stored = async () => {
    // The page stores at the end of the task, and a later transaction waits for that one.
    await scheduler.yield();
    await answer(database.transaction('moves').objectStore('moves').get(''));
  };
  for (let number = 0; number < moves; number++) move(number);
  await stored();
  // The first pictures, drawn in software, would be counted too.
  await new Promise((resolve) => setTimeout(resolve, 2000));
  const times = [];
  for (let number = 0; number < samples; number++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    move(number);
    await stored();
    times.push(performance.now() - start);
  }
  return times;
}
