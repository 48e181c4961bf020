import { expect, test } from 'vitest';
import { LED } from '../../../src/games/fruit/picture/art.ts';
import { abbreviations } from '../../../src/games/fruit/words.ts';
import { looks } from '../../support/pixels.ts';
import { press } from '../../support/play.ts';
import { playUntil, start } from './player.ts';

/** How many different looks an area has over two seconds. */
function looksOver(session, area) {
  const seen = new Set();
  for (let tick = 0; tick < 100; tick++, session.step()) seen.add(looks(session.frame(), area));
  return seen.size;
}

const button = (session, id) => session.controls().find((control) => control.id === id).area;

test('a machine with nothing in the bank stands still', () => {
  expect(looksOver(start())).toBe(1);
});

test('COLLECT flashes while there is a bank, and START when it would play from it', () => {
  const session = start();
  const flashes = () => {
    session.step(200);
    return ['collect', 'start'].map((id) => looksOver(session, button(session, id)) > 1);
  };
  playUntil(session, ({ bank, credits }) => bank >= 10 && credits === 0);
  expect(flashes()).toEqual([true, true]);
  press(session, 'coin-10p');
  expect(flashes()).toEqual([true, false]);
  press(session, 'collect');
  expect(flashes()).toEqual([false, false]);
});

test('each of the sixteen wins lights a place of its own on the chart', () => {
  const session = start();
  const charts = new Map();
  while (charts.size < 16) {
    const { reels, lastWin } = playUntil(session, (view) => view.lastWin > 0);
    const [, fruit] = reels.map((reel) => reel.fruit).sort();
    const panels = [14, 167].map((x) =>
      looks(session.frame(), { x, y: 60, width: 74, height: 72 }),
    );
    charts.set(`${fruit} ${lastWin}`, panels.join());
  }
  expect(new Set(charts.values()).size).toBe(16);
});

test('an amount too long for its box drops its pence, and is then abbreviated', () => {
  const inBank = (pence) => abbreviations(pence).find((text) => LED.width(text) <= 41);
  expect([735, 99_995, 123_495, 123_456_795].map(inBank)).toEqual([
    '£7.35',
    '£999.95',
    '£1234',
    '£1234k',
  ]);
});
