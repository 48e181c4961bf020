/** Playwright drives only its own build of Firefox, and puppeteer any. */
import puppeteer from 'puppeteer-core';
import { findFirefox, launchOptions } from '../../scripts/browsers.js';

// In a window, since a headless Firefox has no WebGL.
export const launchFirefox = () =>
  launch({ browser: 'firefox', executablePath: findFirefox(), headless: false });

/** For a test that is the same in all three. It has no sandbox, as under Playwright. */
export const launchChromium = () => launch(launchOptions('--no-sandbox', '--window-size=1100,900'));

async function launch(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: null });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: (selector) => page.click(selector),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
