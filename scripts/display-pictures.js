/** Photographs each display mode for docs/displays.md, whole and close up, from the kept recordings. */
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { replay } from '../dist/index.js';
import { launchOptions } from './browsers.js';
import { serveSidePage } from './side-page.js';

const SHAPES = {
  fruit: { pixelAspect: 1 },
  slot: { pixelAspect: 1, hasBorder: true },
  wheel: { pixelAspect: 0.91 },
};

const GAME_ON = { sharp: 'fruit', crt: 'slot', 'st-colour': 'wheel', 'st-mono': 'wheel' };

const WHOLE = { width: 960, height: 720 };
const LARGE = { width: 1920, height: 1440 };
const CLOSE_UP = { x: 130, y: 560, width: 400, height: 260, scale: 1 };

function lastFrame(game) {
  const recording = JSON.parse(readFileSync(`tests/recordings/${game}-1.json`, 'utf8'));
  return { ...replay(recording).frame() };
}

const cards = await serveSidePage('tests/browser/parts-page');
const browser = await chromium.launch(launchOptions());

async function photograph(name, game, mode, viewport, clip) {
  const page = await browser.newPage({ viewport });
  await page.goto(cards.url);
  await page.evaluate(
    ([frame, mode, shape]) => {
      const { screen, show, lookOf } = window.cards;
      screen.setLook(lookOf(mode, shape));
      show(frame);
    },
    [lastFrame(game), mode, SHAPES[game]],
  );
  await page.locator('.screen:not([aria-busy]) canvas').waitFor();
  const tools = await page.context().newCDPSession(page);
  const { data } = await tools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 70,
    clip,
  });
  const path = `docs/pictures/${name}.webp`;
  writeFileSync(path, data, 'base64');
  console.log(`Wrote ${path}`);
  await page.close();
}

try {
  for (const [mode, game] of Object.entries(GAME_ON)) {
    await photograph(`display-${mode}`, game, mode, WHOLE);
    await photograph(`display-${mode}-close`, 'fruit', mode, LARGE, CLOSE_UP);
  }
} finally {
  await browser.close();
  cards.stop();
}
