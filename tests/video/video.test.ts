/** Videos saved in Chromium and read by FFmpeg: `npm run test:video`. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { framesAt, probe, SAMPLES_PER_FRAME, soundOf, throughVideoColour } from './ffmpeg.js';
import { lagOfStop, likeness, playFruit } from './measurements.js';
import { openSaving, pick, pickPart, saveFile, watchIn } from './studio.js';

const { recording: FRUIT, stops } = playFruit(150);

let server, browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
}, 60_000);
afterAll(() => Promise.all([server.stop(), browser.close()]), 60_000);

async function newPage() {
  const viewport = { width: 1000, height: 640 };
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block', viewport });
  onTestFinished(() => page.close());
  return page;
}

test('a whole game has a frame for every tick, and a reel is heard to stop as it is seen to', async () => {
  const page = await newPage();
  await watchIn(page, FRUIT, 'sharp');
  const ticks = Number(await page.getByLabel('Timeline').getAttribute('max')) + 1;
  await openSaving(page);
  const file = await saveFile(page, 'Save video');
  const { video, audio, seconds } = probe(file);
  expect(video).toMatchObject({ width: 640, height: 480, nb_read_packets: `${ticks}` });
  expect([video.r_frame_rate, video.avg_frame_rate]).toEqual(['50/1', '50/1']);
  expect(['vp9 opus', 'h264 aac']).toContain(`${video.codec_name} ${audio.codec_name}`);
  // Sound comes in whole packets.
  expect(seconds - ticks / 50).toSatisfy((over) => over >= 0 && over < 0.05);
  expect(Math.abs(lagOfStop(file, FRUIT, stops[0]))).toBeLessThan(1);
});

test('a part begins with the sound that was already playing, and its thinking can be skipped', async () => {
  const page = await newPage();
  await watchIn(page, { ...FRUIT, end: { ...FRUIT.end, waited: 450 } }, 'sharp');
  await openSaving(page);
  const last = await page.getByLabel('Timeline').getAttribute('max');
  await pickPart(page, stops[0] + 1, last);
  await page.getByRole('dialog').getByLabel('Skip the thinking time').check();
  const file = await saveFile(page, 'Save video');
  expect(probe(file).seconds).toSatisfy((seconds) => seconds > 1 && seconds < 3.5);
  expect(Math.max(...soundOf(file).subarray(0, SAMPLES_PER_FRAME))).toBeGreaterThan(0.1);
});

test('a frame in crt is the live display at that tick, and not at the next', async () => {
  const page = await newPage();
  await watchIn(page, FRUIT, 'crt');
  const tick = stops[0] - 3;
  await openSaving(page);
  await pickPart(page, tick - 5, tick + 1);
  const file = await saveFile(page, 'Save video');
  const [frame] = framesAt(file, [5]);
  await page.keyboard.press('Escape');

  const { width, height } = probe(file).video;
  const room = await page.locator('#screen').boundingBox();
  await page.setViewportSize({ width: 1200, height: Math.round(640 - room.height + height) });
  await page.locator(`#screen canvas[width="${width}"][height="${height}"]`).waitFor();
  const liveAt = async (at) => {
    await page.getByLabel('Timeline').fill(`${at}`);
    await page.getByText(`tick ${at}`).waitFor();
    const url = await page.locator('#screen canvas').evaluate((canvas) => canvas.toDataURL());
    const { data, channels } = decode(Buffer.from(url.split(',')[1], 'base64'));
    return data.filter((_, index) => index % channels < 3);
  };
  const [before, then, after] = [
    await liveAt(tick - 1),
    await liveAt(tick),
    await liveAt(tick + 1),
  ];
  const scores = [before, then, after].map((live) => likeness(frame, live));
  // The tube's stripes are a pixel wide, so no video can keep their colours.
  const best = likeness(throughVideoColour(then, width, height), then);
  if (process.env.FIGURES)
    console.log('Three live frames, and the best that could be, dB:', scores, best);
  expect(best - scores[1]).toBeLessThan(3);
  expect(scores[1] - Math.max(scores[0], scores[2])).toBeGreaterThan(1);
});

test('a browser that cannot encode sound says so, and saves a silent MP4', async () => {
  const page = await newPage();
  await page.addInitScript(() => delete window.AudioEncoder);
  const wheel = JSON.parse(readFileSync('tests/recordings/wheel-1.json', 'utf8'));
  await watchIn(page, wheel, 'sharp');
  await openSaving(page);
  await pickPart(page, 100, 109);
  await pick(page, 'ST mono');
  await page.getByText(/^MP4, 0.2 s, silent/).waitFor();
  const { video, audio, seconds } = probe(await saveFile(page, 'Save video'));
  expect(video).toMatchObject({ codec_name: 'h264', avg_frame_rate: '50/1', nb_frames: '10' });
  expect([audio, seconds]).toEqual([undefined, 0.2]);
});

test('each level that is asked for allows 50 frames a second, and a failed encoder gives way', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    delete window.AudioEncoder;
    window.asked = [];
    window.VideoEncoder = class extends VideoEncoder {
      static isConfigSupported(config) {
        window.asked.push(`${config.codec} at ${config.framerate}`);
        return super.isConfigSupported(config);
      }
      configure(config) {
        this.framesLeft = config.codec.startsWith('avc') ? 5 : Infinity;
        super.configure(config);
      }
      encode(...args) {
        if (this.framesLeft-- === 0) throw new DOMException('It broke.', 'EncodingError');
        super.encode(...args);
      }
    };
  });
  await watchIn(page, FRUIT, 'sharp');
  await openSaving(page);
  await pickPart(page, 100, 119);
  await page.getByText(/^MP4, 0.4 s/).waitFor();
  const { video } = probe(await saveFile(page, 'Save video'));
  expect(video).toMatchObject({ codec_name: 'vp9', nb_read_packets: '20' });
  await page.getByText(/^Saved .*\.webm/).waitFor();
  // 640 by 480 is 1,200 macroblocks, and H.264's level 3 allows only 40,500 a second.
  expect(new Set(await page.evaluate(() => window.asked))).toEqual(
    new Set(['avc1.42e01f at 50', 'vp09.00.30.08 at 50']),
  );
});
