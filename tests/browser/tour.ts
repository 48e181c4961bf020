/** A visit to each part of the page that is fetched on its own, and a way to cut the network. */
import { readFileSync } from 'node:fs';
import { linkTo } from '../support/links.ts';
import { workbook } from '../puzzles/import/lists.ts';
import { loudestDuring } from './meter.ts';
import { actions, downloadFrom, expect, fromMenu, open, recording } from './page.ts';
import { reaches } from './st.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The browser's ordinary cache goes too, or it would cover for a file that the worker lacks. */
export async function cutOff(page, server) {
  await server.stop();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.clearBrowserCache');
}

export async function tour(page) {
  await playFruitAloud(page);
  await playSlot(page);
  await playWheelFromSpreadsheet(page);
  await watchLink(page);
  await open(page, 'game=wheel&daily=2026-12-09');
  await reaches(page, { descriptor: '2026-12-09', lives: 6 });
}

async function playFruitAloud(page) {
  await open(page, 'game=fruit&seed=tour');
  await page.keyboard.press('t');
  expect(await loudestDuring(page, () => page.keyboard.press('t'))).toBeGreaterThan(0.05);
  expect((await recording(page)).seed).toBe('tour');
}

async function playSlot(page) {
  await page.setViewportSize({ width: 500, height: 400 });
  await open(page, 'game=slot&seed=tour&display=crt');
  await page.waitForFunction(() => document.querySelector('#screen canvas').getContext('webgl2'));
  await page.locator('[data-control=bet-2]').click();
  expect(await actions(page)).toEqual(['bet-2']);
  await fromMenu(page, 'Help');
  await expect(page.getByRole('dialog')).toContainText('line 420');
}

async function playWheelFromSpreadsheet(page) {
  await open(page, 'game=wheel&start=shell');
  await fromMenu(page, 'My lists');
  const rows = ['Otter', 'Badger', 'Heron', 'Red squirrel'].map((name) => [name, 'Animal']);
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'animals.xlsx',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(workbook({ Animals: [['Puzzle', 'Category'], ...rows] })),
  });
  await expect(page.getByRole('dialog')).toContainText('4 puzzles');
  await button(page, 'Play').click();
  await button(page, 'Start').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await reaches(page, { category: 'ANIMAL' });
}

async function watchLink(page) {
  const played = JSON.parse(readFileSync('tests/recordings/slot-1.json', 'utf8'));
  await page.goto(linkTo(played, new URL('?display=sharp', page.url()).href));
  await expect(page.getByText('Verified')).toBeVisible();
  await button(page, 'Save video or picture…').click();
  await expect(page.getByRole('dialog')).toContainText('with sound');
  await page.getByRole('radio', { name: 'Picture' }).check();
  const { bytes } = await downloadFrom(page, button(page, 'Save picture'));
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
}
