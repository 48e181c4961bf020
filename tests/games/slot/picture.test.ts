import { describe, expect, test } from 'vitest';
import { createSession } from '../../../src/index.ts';
import { hashOf } from '../../support/pixels.ts';
import { press } from '../../support/play.ts';
import { bytesOf, cell } from '../../support/sinclair.ts';

const halves = (top, bottom) => top.repeat(8 / top.length) + bottom.repeat(8 / bottom.length);

describe.each([
  {
    machine: 'spectrum',
    white: 192,
    cursorLooks: 2,
    symbols: ['00 00', 'f0 00', '00 0f', 'f0 0f', '00 f0', 'f0 f0'],
  },
  {
    machine: 'zx81',
    white: 255,
    cursorLooks: 1,
    symbols: ['ff ff', 'f0 ff', 'ff 0f', 'f0 0f', '55aa 55aa', '55aa ff'],
  },
])('the $machine', ({ machine, white, cursorLooks, symbols }) => {
  const start = () =>
    createSession({ game: 'slot', seed: 'demo', options: { machine, rules: 'fixed' } });

  test('shows only its black and its white, in every frame', () => {
    const session = start();
    const used = new Set();
    while (session.view().lastWin === 0 || session.typing().length === 0) {
      session.press('bet-5');
      session.step();
      for (const index of session.frame().pixels) used.add(index);
    }
    const { palette } = session.frame();
    const colours = [...used].map((index) => `${palette.subarray(index * 3, index * 3 + 3)}`);
    expect(colours.sort()).toEqual(['0,0,0', `${white},${white},${white}`]);
  });

  test('prints each symbol as its character code', () => {
    const session = start();
    const seen = new Set();
    while (seen.size < 18) {
      press(session, 'bet-1')
        .view()
        .reels.forEach((symbol, reel) => {
          expect(bytesOf(session.frame(), cell(9, 11 + 4 * reel))).toBe(
            halves(...symbols[symbol].split(' ')),
          );
          seen.add(`${reel} ${symbol}`);
        });
    }
  });

  test('cycles all six symbols past a spinning reel’s window', () => {
    const session = start();
    const seen = new Set();
    for (session.press('bet-1'); session.view().reels[0] === null; session.step())
      seen.add(bytesOf(session.frame(), cell(9, 11)));
    expect([...seen]).toEqual(
      expect.arrayContaining(symbols.map((symbol) => halves(...symbol.split(' ')))),
    );
  });

  test('flashes YOU WIN six times, and leaves it up', () => {
    const session = start();
    while (session.view().lastWin === 0) if (!session.press('bet-5')) session.step();
    const phases = [];
    for (; session.typing().length === 0; session.step()) {
      const column = session.view().screen[19].indexOf('YOU');
      const isInverse = bytesOf(session.frame(), cell(19, column)).startsWith('ff');
      if (column >= 0 && isInverse !== phases.at(-1)) phases.push(isInverse);
    }
    expect(phases).toEqual(Array(6).fill([false, true]).flat());
    session.key('1');
    expect(session.view().message).toBe('YOU WIN');
  });

  test('has its own cursor', () => {
    const session = start();
    const seen = new Set();
    for (let tick = 0; tick < 64; tick++, session.step())
      seen.add(hashOf(session.frame(), cell(23, 0)));
    expect(seen.size).toBe(cursorLooks);
  });
});
