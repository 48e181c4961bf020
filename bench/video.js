import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { fruit } from '../dist/games.js';
import { exportGif } from '../dist/gif.js';
import { launchOptions } from '../scripts/browsers.js';
import { serve } from '../scripts/serve.js';
import { probe } from '../tests/video/ffmpeg.js';
import { lagOfStop, playFruit } from '../tests/video/measurements.js';
import { openSaving, pick, pickPart, saveFile, watchIn } from '../tests/video/studio.js';
import { report } from './measure.js';

const SECOND = 50;
const MINUTE = 60 * SECOND;

export async function run() {
  const { recording, stops } = playFruit(5 * MINUTE + 10 * SECOND);
  const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
  try {
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block' });
    await watchIn(page, recording, 'sharp');
    await openSaving(page);

    const minute = await save(page, 0, MINUTE - 1);
    report(
      'video: a minute in sharp, times the size of its GIF',
      minute.bytes / gifBytes(recording),
      { atMost: 0.5 },
    );
    report('video: saving in sharp, times real time', minute.speed);

    const lateStop = stops.find((tick) => tick > 5 * MINUTE);
    const ticks = lateStop + SECOND;
    const [long, [early, late]] = await Promise.all([
      save(page, 0, ticks - 1),
      heapsAt(page, [0.2, 0.98]),
    ]);
    const frames = Number(probe(long.file).video.nb_read_packets);
    report('video: frames to a tick, over five minutes', frames / ticks, { atLeast: 1, atMost: 1 });
    for (const [when, tick] of [
      ['at the start', stops[0]],
      ['after five minutes', lateStop],
    ]) {
      const lag = Math.abs(lagOfStop(long.file, recording, tick));
      report(`video: frames between a stop's sight and sound, ${when}`, lag, { atMost: 1 });
    }
    report('video: five times as far in, times the memory', late / early, { atMost: 1.5 });

    await pick(page, 'TV');
    report('video: saving in crt, times real time', (await save(page, 50, 149)).speed);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function save(page, from, to) {
  await pickPart(page, from, to);
  const start = performance.now();
  const file = await saveFile(page, 'Save video');
  const seconds = (performance.now() - start) / 1000;
  return { file, bytes: statSync(file).size, speed: (to + 1 - from) / SECOND / seconds };
}

/** Of the first minute, at the video's size, as the dialog saves it. */
function gifBytes(recording) {
  const gif = exportGif(fruit, recording, { to: MINUTE - 1, scale: 2 });
  for (;;) {
    const { done, value } = gif.next();
    if (done) return value.reduce((sum, block) => sum + block.length, 0);
  }
}

/** The page's heap and buffers after a collection, as the progress bar passes each share. */
async function heapsAt(page, shares) {
  const tools = await page.context().newCDPSession(page);
  const heaps = [];
  for (const share of shares) {
    const passes = (least) => document.querySelector('progress')?.value >= least;
    await page.waitForFunction(passes, share, { timeout: 0, polling: 100 });
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } =
      await tools.send('Runtime.getHeapUsage');
    heaps.push(usedSize + embedderHeapUsedSize + backingStorageSize);
  }
  return heaps;
}
