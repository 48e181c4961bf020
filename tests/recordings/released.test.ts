/**
 * Recordings of every released format and rules version, with what each came to. They are never made
 * again: if one fails, a change has broken recordings that people have kept.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.ts';

const OUTCOMES = {
  'basic-1-bulls.json': { screen: expect.arrayContaining(['261             0     1'.padEnd(32)]) },
  'basic-1-catcher.json': {
    screen: expect.arrayContaining([expect.stringMatching(/^SCORE 150 /)]),
  },
  'basic-1-rosette.json': { report: '0 OK, 130:1' },
  'fruit-1.json': { purse: 285, credits: 8, bank: 510, trail: 5, lastWin: 35, games: 25 },
  'slot-1.json': { money: 0.5, input: '5', bet: 5, reels: [3, 1, 2], lastWin: 10, spins: 6 },
  'toss-up-1.json': {
    screen: 'over',
    players: [
      { name: 'Ada', total: 1190 },
      { name: 'Grace', total: 2010 },
      { name: 'Alan', total: 600 },
    ],
  },
  'wheel-1.json': {
    screen: 'play',
    round: 2,
    players: [
      { name: 'ADA', roundScore: 750, total: 0, freeSpins: 0 },
      { name: 'GRACE', roundScore: 2900, total: 1400, freeSpins: 0 },
      { name: 'ALAN', roundScore: 0, total: 0, freeSpins: 0 },
    ],
    turn: 1,
    board: [' E_ER_ _A_E  ', '  _S _ORTH   ', '  _AT_H_N_   ', '    T___E    '],
    called: 'TEANSORH',
    wheel: { index: 8, segment: 550 },
    jackpot: 6000,
  },
  'wheel-1-rivals.json': {
    screen: 'bonus',
    players: [
      { name: 'PLAYER 1', total: 50 },
      { name: 'BLITTER', total: 50 },
      { name: 'SHIFTER', total: 30_000 },
    ],
    turn: 2,
    board: ['             ', '   HOT-AIR   ', '   BALLOON   ', '             '],
    called: 'SHDRLE',
  },
};

const names = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.json'));

test.each(names)('%s still comes to the same', (name) => {
  const session = replay(JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8')));
  session.settle();
  expect(session.view()).toMatchObject(OUTCOMES[name]);
});
