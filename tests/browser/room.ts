/** A television and its phones. */
import { devices } from '@playwright/test';
import { expect, untilShown } from './page.ts';

/** The browser is told that this is 127.0.0.1. To it, the page is then on plain HTTP. */
export const PLAIN_HOST = 'party.test';

export const roomOf = (page) => page.evaluate(() => window.reelsAndWheels.room);
export const status = (phone) => phone.getByRole('status');

export async function codeOn(page) {
  await page.locator('[data-room="start"]').waitFor();
  return (await roomOf(page)).code;
}

export async function newPhone(browser, complaints) {
  const context = await browser.newContext({ ...devices['Pixel 5'], serviceWorkers: 'block' });
  const phone = await context.newPage();
  phone.on('pageerror', (error) => complaints.push(error.stack));
  return phone;
}

export const plainly = (url) => url.replace('127.0.0.1', PLAIN_HOST);

export async function join(phone, page, name) {
  const { code } = await roomOf(page);
  await phone.goto(
    plainly(new URL(`?${new URLSearchParams({ room: code, name })}`, page.url()).href),
  );
  await expect.poll(async () => (await roomOf(page)).guests).toContain(name);
  return phone;
}

export async function start(page) {
  await page.locator('[data-room="start"]').click();
  await untilShown(page);
}

/** The test has no time to watch the wheel go round. */
export const hurry = (page) => page.evaluate(() => window.reelsAndWheels.session.settle());

export const skipUntil = (page, screen) =>
  page.evaluate((screen) => {
    const { session } = window.reelsAndWheels;
    while (session.view().screen !== screen) session.step();
  }, screen);
