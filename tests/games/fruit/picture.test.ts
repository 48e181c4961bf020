import { expect, test } from 'vitest';
import { BANK_NOTICE, CHART_GLASS, REFILL, SIGN } from '../../../src/games/fruit/layout.ts';
import { LED } from '../../../src/games/fruit/picture/art.ts';
import { abbreviations } from '../../../src/games/fruit/words.ts';
import { replay } from '../../../src/index.ts';
import { colourAt, hashOf } from '../../support/pixels.ts';
import { press } from '../../support/play.ts';
import { playUntil, start, startGames } from './player.ts';

/** How many different looks an area has over two seconds. */
function looksOver(session, area) {
  const seen = new Set();
  for (let tick = 0; tick < 100; tick++, session.step()) seen.add(hashOf(session.frame(), area));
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
      hashOf(session.frame(), { x, y: 60, width: 74, height: 72 }),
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

const sign = (session) => hashOf(session.frame(), SIGN);

test('the sign offers holds only when something will pay for the game', () => {
  const session = press(start('a32'), 'coin-pound', ...Array(10).fill('start'));
  const holdNow = sign(session);
  expect(press(session, 'collect').view()).toMatchObject({ holdOffered: true, credits: 0 });
  session.step(100);
  expect(sign(session)).toBe(sign(start()));
  press(session, 'coin-10p').step(100);
  expect([sign(session), holdNow === sign(start())]).toEqual([holdNow, false]);
});

test('a notice and the button’s label say when START would take from the bank', () => {
  const session = start();
  const state = () => [
    hashOf(session.frame(), BANK_NOTICE),
    session.controls().find(({ id }) => id === 'start').label,
  ];
  playUntil(session, ({ bank, credits }) => bank >= 10 && credits === 0);
  const [notice, label] = state();
  press(session, 'coin-10p');
  expect([label, state()[1]]).toEqual(['Start from bank', 'Start']);
  expect(state()[0]).not.toBe(notice);
});

test('REFILL stays dark until the last paid game has been lost', () => {
  const refill = (session) => hashOf(session.frame(), REFILL);
  const isBroke = ({ purse, bank, credits }) => purse + bank < 10 && credits === 0;
  let session;
  for (let seed = 0; !session || !isBroke(session.view()); seed++)
    playUntil((session = start(`${seed}`)), (view) => isBroke(view) || view.games > 150);
  const spinning = replay(session.recording(), { tick: session.tick - 1 });
  expect(refill(spinning)).toBe(refill(start()));
  expect(refill(session)).not.toBe(refill(start()));
});

test('without colour, lit buttons are pale, and held ones have the white lettering that unlit ones lack', () => {
  const lightnesses = (session, id) => {
    const [frame, { x, y, width, height }] = [session.frame(), button(session, id)];
    return Array.from({ length: width * height }, (_, at) => {
      const [red, green, blue] = colourAt(frame, x + (at % width), y + Math.floor(at / width));
      return (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
    }).sort((a, b) => a - b);
  };
  const look = (session, id) => {
    const all = lightnesses(session, id);
    if (all[all.length >> 1] > 0.45) return 'pale';
    return all.at(-1) > 0.9 ? 'white on dark' : all.at(-1) < 0.4 ? 'dim' : 'unclear';
  };
  const ids = ['collect', 'hold-1', 'hold-2', 'start'];
  expect(ids.map((id) => look(start(), id))).toEqual(Array(4).fill('dim'));
  const session = press(start('a32'), 'coin-pound', ...Array(10).fill('start'));
  press(session, 'coin-10p', 'hold-2');
  expect(ids.map((id) => look(session, id))).toEqual(['pale', 'pale', 'white on dark', 'pale']);
});

test('the shutter waits for the last win, and the ending then stands still', () => {
  const session = press(startGames(1), 'start');
  const chart = hashOf(session.frame(), CHART_GLASS);
  expect(chart).toBe(hashOf(press(startGames(2), 'start').frame(), CHART_GLASS));
  session.step(200);
  expect(hashOf(session.frame(), CHART_GLASS)).not.toBe(chart);
  expect(looksOver(session)).toBe(1);
});
