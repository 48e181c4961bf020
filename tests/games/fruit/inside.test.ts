import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRIPS } from '../../../src/games/fruit/rules.ts';
import { valueOf, verdictOn } from '../../../src/web/games/fruit/inside/decoding.ts';
import { drawFirstVersion, drawFrames } from '../../../src/web/games/fruit/inside/drawings.ts';
import { hashOf } from '../../support/pixels.ts';
import { press, seeds } from '../../support/play.ts';
import { playGame, playUntil, start } from './player.ts';

test('the direction divided by four finds each stopped reel’s fruit, and the markers its win', () => {
  const session = start();
  for (let game = 0; game < 300; game++) {
    const view = playGame(session);
    const read = view.reels.map((reel) => STRIPS[reel.strip - 1][valueOf(reel)]);
    expect(read).toEqual(view.reels.map(({ fruit }) => fruit));
    const verdicts = [/^All three match: /, /^Two match: /, /^None match: no win/];
    expect(verdictOn(view)).toMatch(verdicts[new Set(read).size - 1]);
  }
});

test('there is no verdict until the last reel has stopped', () => {
  const property = fc.property(seeds, (seed) => {
    const session = press(start(seed), 'coin-10p');
    for (session.press('start'); session.view().games === 0; session.step())
      expect(verdictOn(session.view())).toBe('Waiting for the reels.');
  });
  fc.assert(property, { numRuns: 10 });
});

test('a game with every reel held is not paid before the screen pays it', () => {
  const session = start();
  playUntil(session, ({ holdOffered, lastWin }) => holdOffered && lastWin === 10);
  press(session, 'hold-1', 'hold-2', 'hold-3').press('start');
  expect(verdictOn(session.view())).toBe('Two match.');
  expect(verdictOn(press(session).view())).toBe('Two match: 10p.');
});

test('a strip’s sheet has 32 different frames, and a row begins with its fruit', () => {
  const cell = (sheet, frame) =>
    hashOf(sheet, { x: (frame % 4) * 31, y: (frame >> 2) * 31, width: 30, height: 30 });
  const sheets = [1, 2, 3].map(drawFrames);
  for (const sheet of sheets)
    expect(new Set(Array.from({ length: 32 }, (_, frame) => cell(sheet, frame))).size).toBe(32);
  const lemons = sheets.map((sheet, strip) => cell(sheet, 4 * STRIPS[strip].indexOf('lemon')));
  expect(new Set(lemons).size).toBe(1);
});

test('the first version’s fruit move with the reel', () => {
  const pictures = [0, 1, 31].map((frame) => hashOf(drawFirstVersion([{ strip: 1, frame }])));
  expect(new Set(pictures).size).toBe(3);
});
