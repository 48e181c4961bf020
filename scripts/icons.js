/** Draws the installed app's icons from the page's own. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browsers.js';

const ART = readFileSync('assets/page/icon.svg', 'utf8');
const ART_PIXELS = 16;
const NIGHT = '#121017';

/** A launcher may keep only the circle in the middle four fifths of a maskable icon. */
const ICONS = {
  'icon-192': { size: 192, scale: 12, background: 'none' },
  'icon-512': { size: 512, scale: 32, background: 'none' },
  'icon-maskable': { size: 512, scale: 18, background: NIGHT },
  'apple-touch-icon': { size: 180, scale: 9, background: NIGHT },
};

const browser = await chromium.launch(launchOptions());
for (const [name, { size, scale, background }] of Object.entries(ICONS)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const margin = (size - ART_PIXELS * scale) / 2;
  await page.setContent(
    `<style>body { margin: ${margin}px; background: ${background} } svg { display: block }</style>${ART}`,
  );
  await page.screenshot({ path: `assets/app/${name}.png`, omitBackground: true });
}
await browser.close();
