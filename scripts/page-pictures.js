/** Photographs the built page for the README. */
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { SPANISH } from '../tests/contests/homework.js';
import { launchOptions } from './browsers.js';
import { classOf, addResults } from './homework.js';
import { serve } from './serve.js';

const WORDS = `Puzzle,Category,Clue
El año nuevo,Fiestas,Empieza con doce uvas
La piñata,Fiestas,Se rompe con un palo
El murciélago,Animales,Duerme boca abajo
La cigüeña,Animales,Anida en los campanarios
Pan con tomate,Comida,Un desayuno sencillo
El melocotón,Comida,Tiene la piel suave`;

const SCENES = {
  async daily(page) {
    await page.clock.setFixedTime(new Date('2026-12-26T12:00'));
    await page.goto('');
    await page.getByText('Past days').waitFor();
    await page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  },
  async words(page) {
    await page.goto('');
    await page.getByText('Use my own words').click();
    await page.getByLabel('Title').fill('Semana 3');
    await page.getByLabel('Your list').fill(WORDS);
    await page.getByText('6 puzzles').first().waitFor();
  },
  async homework(page) {
    await page.goto('');
    await addResults(page, classOf(7, SPANISH.slice(0, 20)));
    await page.getByLabel('Dismiss').click();
  },
  async inside(page) {
    await page.goto('?game=slot&seed=demo');
    await page.getByRole('button', { name: 'Inside' }).click();
    await page.locator('#screen:not([aria-busy]) canvas').waitFor();
    for (let spin = 0; spin < 3; spin++) await page.locator('[data-control=bet-3]').click();
    await page.locator('.verdict.unfair').waitFor();
    await page.locator('[data-control=break]').click();
    await page.keyboard.type('420 IF X<>F THEN GO TO 40');
    await page.evaluate(() => new Promise((drawn) => requestIdleCallback(drawn)));
  },
};

const [server, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
try {
  for (const [name, reach] of Object.entries(SCENES)) {
    const viewport = { width: 1152, height: 720 };
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block', viewport });
    await reach(page);
    const tools = await page.context().newCDPSession(page);
    const { data } = await tools.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
    const path = `docs/pictures/${name}.webp`;
    writeFileSync(path, data, 'base64');
    console.log(`Wrote ${path}`);
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
