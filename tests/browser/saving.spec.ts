/** The dialog that saves a video, a GIF or a picture. What a video holds is tested in tests/video. */
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { replay } from '../../dist/index.js';
import { colourAt } from '../support/pixels.ts';
import { openSaving, pick, pickPart, saveFile, watchIn } from '../video/studio.js';
import { button, downloadFrom, drop, expect, open, test } from './page.ts';

const WHEEL = JSON.parse(readFileSync('tests/recordings/wheel-1.json', 'utf8'));

const saved = async (page, name) => readFileSync(await saveFile(page, name));
const status = (page) => page.getByRole('dialog').getByRole('status');

test('a video can be cancelled, left or saved, and each way frees its encoder', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.encoders = [];
    window.VideoEncoder = class extends VideoEncoder {
      constructor(setup) {
        super(setup);
        window.encoders.push(this);
      }
    };
  });
  const encoding = () =>
    page.evaluate(() => window.encoders.filter(({ state }) => state !== 'closed').length);
  const begin = async () => {
    await button(page, /^Save video$/).dblclick();
    await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
    expect(await encoding()).toBe(1);
  };
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await watchIn(page, WHEEL, 'sharp');
  await openSaving(page);
  await begin();
  await button(page, 'Cancel').click();
  await expect.poll(encoding).toBe(0);

  await pickPart(page, 600, 609);
  const { name, bytes } = await downloadFrom(page, button(page, /^Save video$/));
  await expect(status(page)).toContainText(`Saved ${name}`);

  await pick(page, 'Whole game');
  await begin();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect.poll(encoding).toBe(0);
  expect(names).toEqual([expect.stringMatching(/^wheel-.*\.(webm|mp4)$/)]);

  await page.getByLabel('Controls').waitFor();
  await drop(page, name, bytes.toString('utf8', 0, 12));
  await expect(page.getByRole('alert')).toContainText('is a video');
});

test(
  'with no WebCodecs it says so, and saves a part as a GIF and a moment as a picture',
  { tag: '@main' },
  async ({ page }) => {
    await page.addInitScript(() => delete window.VideoEncoder);
    await watchIn(page, WHEEL, 'sharp');
    await page.getByLabel('Timeline').fill('699');
    await openSaving(page);
    await expect(status(page)).toContainText('cannot encode video');
    await expect(button(page, /^Save video$/)).toBeDisabled();

    await pick(page, 'GIF');
    await pickPart(page, 600, 699);
    const gif = new GifReader(await saved(page, 'Save GIF'));
    const delays = Array.from(
      { length: gif.numFrames() },
      (_, frame) => gif.frameInfo(frame).delay,
    );
    expect([gif.width, delays.reduce((a, b) => a + b)]).toEqual([640, 200]);

    await pick(page, 'Picture');
    const png = decode(await saved(page, 'Save picture'));
    expect([png.width, png.palette[png.data[900 + 960 * 390]]]).toEqual([
      960,
      colourAt(replay(WHEEL, { tick: 699 }).frame(), 300, 130),
    ]);
  },
);

test('a picture of the game in play can have a display mode', async ({ page }) => {
  await open(page, 'game=fruit&seed=demo');
  await button(page, 'Share').click();
  await openSaving(page);
  await pick(page, 'Picture', 'ST mono');
  const { width, data, channels } = decode(await saved(page, 'Save picture'));
  expect(width).toBe(4 * (320 + 24));
  const levels = (channel) => data.filter((_, index) => index % channels === channel);
  const [red, blue] = [levels(0), levels(2)];
  expect(red.some((level) => level > 200)).toBe(true);
  expect(red.every((level, index) => Math.abs(level - blue[index]) < 40)).toBe(true);
});
