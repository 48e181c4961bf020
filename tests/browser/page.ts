/** The built page, served as users serve it, and ways to use it as they do. */
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { workspace } from '../support/command.ts';
import { colourAt } from '../support/pixels.ts';

export { expect };

/** Chromium's complaints about drawing WebGL in software are not ours. */
const NOT_OURS = /GL Driver Message|swiftshader|registration blocked by Playwright/i;

export const test = base.extend({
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

/** Once the picture is there, in the display mode that is wanted. */
export const untilShown = (page) => page.locator('#screen:not([aria-busy]) canvas').waitFor();

/** Unless the query names a display mode, it is the one that needs no WebGL, which is slow in software. */
export async function open(page, query) {
  await page.goto(`?${query}${query.includes('display=') ? '' : '&display=sharp'}`);
  await untilShown(page);
}

export const button = (page, name) => page.getByRole('button', { name });

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await page.locator(':popover-open').getByText(name).click();
}

/** Chooses a speed or a display mode, without the trip through the menu. */
export const choose = (page, name) =>
  page.locator('.menu-panel').getByLabel(name, { exact: true }).dispatchEvent('click');

/** `choices` are the labels of options' values. */
export async function newGame(page, { seed = '', choices = [] } = {}) {
  await fromMenu(page, 'New game…');
  const dialog = page.getByRole('dialog');
  for (const name of choices) await dialog.getByRole('radio', { name, exact: true }).check();
  await dialog.getByLabel('Seed').fill(seed);
  await dialog.getByLabel('Seed').press('Enter');
  await dialog.waitFor({ state: 'detached' });
}

export const view = (page) => page.evaluate(() => window.reelsAndWheels.session.view());
export const recording = (page) => page.evaluate(() => window.reelsAndWheels.session.recording());
export const actions = async (page) => (await recording(page)).moves.map(([, action]) => action);

export function promptOpen(page) {
  return page.waitForFunction(() => {
    const session = window.reelsAndWheels?.session;
    return session && session.controls().length + session.typing().length > 0;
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

/** From a button, or from the item of the menu that has that name. */
export async function downloadFrom(page, source) {
  const click = typeof source === 'string' ? fromMenu(page, source) : source.click();
  const [download] = await Promise.all([page.waitForEvent('download'), click]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Saves the recording from the page, and gives what `verify --json` makes of it in Node. */
export async function verifyInNode(page) {
  const { name, bytes } = await downloadFrom(page, 'Save recording');
  const { write, run, remove } = workspace();
  const { stdout } = run('verify', write(name, bytes), '--json');
  remove();
  return JSON.parse(stdout);
}

export function watch(page, name, content) {
  return page
    .getByLabel('Open a recording')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

/** How many of a frame's pixels the canvas shows in another colour. */
export async function differences(page, frame) {
  const url = await page.locator('#screen canvas').evaluate((canvas) => canvas.toDataURL());
  const { width, data, channels } = decode(Buffer.from(url.split(',')[1], 'base64'));
  const scale = width / frame.width;
  return frame.pixels.filter((_, index) => {
    const [x, y] = [index % frame.width, Math.floor(index / frame.width)];
    const at = (y * width + x) * scale * channels;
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

/** Opens a game whose machine is never busy for long: time leaps to the end of each pause. */
export async function openQuickly(page, query) {
  await page.addInitScript(() => {
    const leap = () =>
      document.querySelector('.deck [aria-disabled]') && window.reelsAndWheels.session.settle();
    new MutationObserver(leap).observe(document, {
      subtree: true,
      attributeFilter: ['aria-disabled'],
    });
  });
  await open(page, query);
}

/** The page stores at the end of a task, and a later transaction waits for that one. */
export function untilStored(page) {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const { target } = await answer(indexedDB.open('reels-and-wheels'));
    await answer(target.result.transaction('moves').objectStore('moves').count());
    target.result.close();
  });
}

/** Makes moves by script, as a recording names them, to reach a place that a test is about. */
export function skipThrough(page, ...moves) {
  return page.evaluate((moves) => {
    const { session } = window.reelsAndWheels;
    for (const move of moves) {
      session.settle();
      // On a slow machine the title may have timed out already.
      if (move === 'continue' && session.view().screen === 'players') continue;
      if (!(move.startsWith('key:') ? session.key(move.slice(4)) : session.press(move)))
        throw new Error(`${move} was refused.`);
    }
    session.settle();
  }, moves);
}
