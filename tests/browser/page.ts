/** The built page, served as users serve it, and ways to use it as they do. */
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { serve } from '../../scripts/serve.js';
import { workspace } from '../support/command.ts';
import { colourAt } from '../support/pixels.ts';

export { expect };

/** Chromium's complaints about drawing WebGL in software are not ours. */
const NOT_OURS = /GL Driver Message|swiftshader|registration blocked by Playwright/i;

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (message) => {
      const serious = ['error', 'warning'].includes(message.type());
      if (serious && !NOT_OURS.test(message.text())) complaints.push(message.text());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
});

export async function open(page, query) {
  await page.goto(`?${query}`);
  await page.locator('#screen canvas').waitFor();
}

export const button = (page, name) => page.getByRole('button', { name });
export const view = (page) => page.evaluate(() => window.reelsAndWheels.session.view());
export const recording = (page) => page.evaluate(() => window.reelsAndWheels.session.recording());
export const actions = async (page) => (await recording(page)).moves.map(([, action]) => action);

export function promptOpen(page) {
  return page.waitForFunction(() => {
    const { session } = window.reelsAndWheels;
    return session.controls().length + session.typing().length > 0;
  });
}

/** Where a control is on the page, in `sharp`. */
export async function placeOf(page, id) {
  await promptOpen(page);
  const box = await page.locator('#screen canvas').boundingBox();
  const [x, y] = await page.evaluate((id) => {
    const { session } = window.reelsAndWheels;
    const { area } = session.controls().find((control) => control.id === id);
    const { width, height } = session.frame();
    return [(area.x + area.width / 2) / width, (area.y + area.height / 2) / height];
  }, id);
  return [box.x + x * box.width, box.y + y * box.height];
}

export async function clickOnScreen(page, id) {
  await page.mouse.click(...(await placeOf(page, id)));
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Saves the recording from the page, and gives what `verify --json` makes of it in Node. */
export async function verifyInNode(page) {
  const { name, bytes } = await downloadFrom(
    page,
    page.getByRole('button', { name: 'Save recording' }),
  );
  const { write, run, remove } = workspace();
  const { stdout } = run('verify', write(name, bytes), '--json');
  remove();
  return JSON.parse(stdout);
}

export function watch(page, name, content) {
  return page
    .getByLabel('Watch')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** How many of a frame's pixels the canvas shows in another colour. */
export async function differences(page, frame) {
  const { width, data, channels } = decode(await page.locator('#screen canvas').screenshot());
  const scale = Math.round(width / frame.width);
  return frame.pixels.filter((_, index) => {
    const [x, y] = [index % frame.width, Math.floor(index / frame.width)];
    const at = ((y * scale + 1) * width + x * scale + 1) * channels;
    return `${data.subarray(at, at + 3)}` !== `${colourAt(frame, x, y)}`;
  }).length;
}

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Starts listening to the live region. The result gives all that it has said since. */
export async function listen(page) {
  await page.locator('[role=status][aria-live]').evaluate((region) => {
    window.heard = [region.textContent.trim()];
    const listener = new MutationObserver(() => window.heard.push(region.textContent.trim()));
    listener.observe(region, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => window.heard);
}

/** Opens a game at top speed, in the mode that is quickest to draw in software. */
export async function openQuickly(page, query) {
  await open(page, `display=sharp&${query}`);
  await page.getByRole('radio', { name: '4' }).dispatchEvent('click');
}

/** Makes moves by script, as a recording names them, to reach a place that a test is about. */
export function skipThrough(page, ...moves) {
  return page.evaluate((moves) => {
    const { session } = window.reelsAndWheels;
    for (const move of moves) {
      session.settle();
      if (!(move.startsWith('key:') ? session.key(move.slice(4)) : session.press(move)))
        throw new Error(`${move} was refused.`);
    }
    session.settle();
  }, moves);
}
