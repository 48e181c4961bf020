/** Draws the picture that chat programs show beside a link to the page. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browsers.js';

const source = (name, type) =>
  `data:image/${type};base64,${readFileSync(`assets/page/${name}`, 'base64')}`;
const screens = ['fruit', 'wheel', 'slot'].map(
  (game) => `<img src="${source(`${game}.png`, 'png')}">`,
);

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await page.setContent(`
  <style>
    body { display: grid; gap: 44px; place-content: center; justify-items: center; height: 630px; margin: 0;
      background: radial-gradient(ellipse 70% 70% at 50% 0, #4a1830, transparent) #121017 }
    p { display: flex; gap: 20px; align-items: center; margin: 0 }
    p img { width: 320px; height: 240px; border-radius: 10px; box-shadow: 0 0 0 2px #3d3849 }
    p img:nth-child(2) { width: 480px; height: 330px }
  </style>
  <img src="${source('logo.svg', 'svg+xml')}" width="699"><p>${screens.join('')}</p>`);
await page.screenshot({ path: 'assets/app/preview.png' });
await browser.close();
