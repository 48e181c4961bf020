import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browsers.js';
import { addResults, classOf } from '../scripts/homework.js';
import { serve } from '../scripts/serve.js';
import { madeUpWords } from '../tests/contests/homework.js';
import { median, report } from './measure.js';

const FRAMES = 60;

export async function run() {
  const [browser, server] = await Promise.all([chromium.launch(launchOptions()), serve()]);
  const { list, recordings } = classOf(300, madeUpWords(40));
  const costOf = async (count) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(server.url);
    const adding = await addResults(page, { list, recordings: recordings.slice(0, count) });
    const scrolling = median(await page.locator('.words').evaluate(timeScrolling, FRAMES));
    await page.close();
    return { adding, scrolling };
  };
  try {
    const [few, all] = [await costOf(75), await costOf(300)];
    report('adding 300 results of 40 words, times adding 75', all.adding / few.adding, {
      atMost: 4.8,
    });
    report('a frame of scrolling that table, times with 75', all.scrolling / few.scrolling, {
      atMost: 1.5,
    });
  } finally {
    await browser.close();
    server.stop();
  }
}

/** In the page. */
async function timeScrolling(table, frames) {
  const times = [];
  for (let last = await new Promise(requestAnimationFrame); times.length < frames;) {
    table.scrollTop += 30;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}
