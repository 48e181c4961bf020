/** Playwright drives only its own build of Firefox, and puppeteer any. */
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';

export async function launchFirefox() {
  // In a window, since a headless Firefox has no WebGL.
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: false,
    defaultViewport: null,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
