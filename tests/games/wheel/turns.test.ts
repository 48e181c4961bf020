import { describe, expect, test } from 'vitest';
import { enabled, press, type } from '../../support/play.ts';
import {
  after,
  begin,
  current,
  hiddenCount,
  letters,
  nextRound,
  solve,
  solveWrongly,
} from './player.ts';

const CONSONANTS = 'BCDFGHJKLMNPQRSTVWXYZ';

/** Who began the game, and how many seats on from them the turn is. */
const firstPlayer = (session) => begin({ seed: session.recording().seed }).view().turn;
const passed = (session) => (session.view().turn - firstPlayer(session) + 3) % 3;

test('a round opens with its category, its marks and no letter', () => {
  const session = begin();
  expect(session.view()).toMatchObject({
    screen: 'play',
    round: 1,
    board: ["  __'_ ____  ", '    _____    ', ' '.repeat(13), ' '.repeat(13)],
    category: expect.stringMatching(/^KIND/),
    descriptor: 'TEST',
    called: '',
    wheel: { index: 0, segment: 'LOSE' },
    touch: null,
    jackpot: null,
  });
  expect(enabled(session).sort()).toEqual(['buy-vowel', 'solve', 'spin', 'touch']);
});

test('digits and other marks show from the start', () => {
  expect(begin({ texts: ['R2-D2 & 3PO!?'] }).view().board[0]).toBe('_2-_2 & 3__!?');
});

describe('an amount', () => {
  test('allows only consonants, and Y is one', () => {
    expect(enabled(after([500]))).toEqual([...CONSONANTS].map((letter) => `letter:${letter}`));
  });

  test('is added as each letter turns, and the turn goes on', () => {
    const session = after([500]);
    session.key('t');
    const seen = new Set();
    for (; session.controls().length === 0; session.step())
      seen.add(`${hiddenCount(session)} ${current(session).roundScore}`);
    expect([...seen]).toEqual(['12 0', '11 500', '10 1000', '9 1500', '8 2000']);
    expect([session.view().board[0], session.view().called, passed(session)]).toEqual([
      "  _T'_ T__T  ",
      'T',
      0,
    ]);
    expect(session.view().message).toContain("4 T'S");
  });

  test('is lost with the turn for a letter that is not there', () => {
    const session = after([500, 'S', 400, 'Z']);
    expect([passed(session), session.view().called]).toEqual([1, 'SZ']);
    expect(session.view().players[firstPlayer(session)].roundScore).toBe(1000);
  });

  test('is lost with the turn for a letter called before', () => {
    const session = after([500, 'S', 400, 'S']);
    expect([passed(session), session.view().called]).toEqual([1, 'S']);
    expect(session.view().players[firstPlayer(session)].roundScore).toBe(1000);
  });
});

test('LOSE costs the turn, and BKPT the round score as well', () => {
  for (const [segment, kept] of [
    ['LOSE', 1000],
    ['BKPT', 0],
  ]) {
    const session = after([500, 'S', segment]);
    expect([passed(session), session.view().players[firstPlayer(session)].roundScore]).toEqual([
      1,
      kept,
    ]);
  }
});

test('BKPT leaves what was banked', () => {
  const passTurn = (session) => solveWrongly(session);
  const session = after([500, 'S', nextRound, passTurn, 'BKPT'], { players: 2 });
  expect(
    session
      .view()
      .players.map(({ total }) => total)
      .sort(),
  ).toEqual([0, 1000]);
});

describe('a free spin', () => {
  test('is won on FREE, and the turn goes on with a new choice', () => {
    const session = after(['FREE', 'FREE']);
    expect([current(session).freeSpins, passed(session), letters(session)]).toEqual([2, 0, '']);
  });

  test.each([
    ['LOSE', ['LOSE']],
    ['BKPT', ['BKPT']],
    ['a miss', [500, 'Z']],
    ['a repeat', [500, 'S', 400, 'S']],
    ['a missed vowel', [500, 'S', (session) => press(session, 'buy-vowel'), 'E']],
    ['a wrong answer', [solveWrongly]],
  ])('is offered after %s, and keeps the turn', (_, steps) => {
    const session = after(['FREE', ...steps]);
    expect(session.controls().map(({ id }) => id)).toEqual(['yes', 'no']);
    type(session, 'y');
    expect([current(session).freeSpins, passed(session)]).toEqual([0, 0]);
  });

  test('that is declined lasts through bankruptcy and into the next round', () => {
    const session = type(after(['FREE', 'BKPT']), 'n');
    expect(passed(session)).toBe(1);
    expect(nextRound(session).view().players[firstPlayer(session)].freeSpins).toBe(1);
  });
});

describe('a vowel', () => {
  test('is refused under $250, and the turn goes on', () => {
    const session = press(after([200, 'W']), 'buy-vowel');
    expect(session.view().message).toContain('$250');
    expect([current(session).roundScore, passed(session), letters(session)]).toEqual([200, 0, '']);
  });

  test('costs $250 and earns nothing', () => {
    const session = type(after([250, 'W']), '3');
    expect([current(session).roundScore, letters(session)]).toEqual([0, 'AEIOU']);
    press(session, 'letter:A');
    expect([current(session).roundScore, hiddenCount(session), passed(session)]).toEqual([0, 9, 0]);
  });

  test('that is not there costs the turn too', () => {
    const session = press(after([500, 'W']), 'buy-vowel', 'letter:U');
    expect([passed(session), session.view().players[firstPlayer(session)].roundScore]).toEqual([
      1, 250,
    ]);
  });
});

test('SPIN and BUY VOWEL go light when their letters run out, and then solving is right at once', () => {
  const session = after([500, 'T'], { texts: ['TAT'] });
  expect(enabled(session)).toEqual(['solve', 'buy-vowel']);
  expect(enabled(press(session, 'buy-vowel', 'letter:A'))).toEqual(['solve']);
  expect(current(press(session, 'solve')).total).toBe(750);
  expect(enabled(begin({ texts: ['MYTH'] }))).not.toContain('buy-vowel');
});

describe('solving', () => {
  test('asks for each hidden square in reading order, with no backspace and no mouse', () => {
    const session = type(after([500, 'T']), '1');
    expect(session.view()).toMatchObject({
      screen: 'solve',
      wheel: null,
      message: expect.stringMatching(/MISSING/),
    });
    expect([session.view().board[0], session.controls()]).toEqual(["  *T'_ T__T  ", []]);
    expect(type(session, 'ix').view().board[0]).toBe("  IT'X T*_T  ");
    expect(['Backspace', 'Enter', ' ', '1'].map((key) => session.key(key))).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  test('rightly banks the solver’s round score alone, and the next round starts from $0', () => {
    const session = solve(after([500, 'S', 'LOSE', 400, 'W']));
    const solver = session.view().turn;
    expect(session.view().players.map(({ total }) => total)).toEqual(
      [0, 1, 2].map((seat) => (seat === solver ? 400 : 0)),
    );
    expect(enabled(session)).toEqual(['continue']);
    expect(
      press(session, 'continue')
        .view()
        .players.map(({ roundScore }) => roundScore),
    ).toEqual([0, 0, 0]);
  });

  test('wrongly, by one letter, leaves the board as it was and loses the turn', () => {
    const session = after([500, 'T']);
    const { board } = session.view();
    type(press(session, 'solve'), 'ISHASRAV');
    expect([session.view().board, session.view().screen, passed(session)]).toEqual([
      board,
      'play',
      1,
    ]);
  });

  test('ends in a pause, so that surplus letters answer nothing', () => {
    const session = type(press(after(['FREE']), 'solve'), 'Q'.repeat(11));
    session.key('Q');
    expect([session.view().screen, session.key('Y'), session.key('N')]).toEqual([
      'play',
      false,
      false,
    ]);
  });

  test('wrongly three times offers the answer, and again at each try after', () => {
    const session = after([500, 'S']);
    expect(enabled(solveWrongly(solveWrongly(session)))).toContain('spin');
    expect(enabled(solveWrongly(session))).toEqual(['yes', 'no']);
    expect(passed(press(session, 'no'))).toBe(0);
    press(solveWrongly(session), 'yes');
    expect([hiddenCount(session), enabled(session)]).toEqual([0, ['continue']]);
    expect(press(session, 'continue').view()).toMatchObject({
      round: 2,
      players: Array(3).fill({ total: 0 }),
    });
    expect(enabled(solveWrongly(session))).toContain('spin');
  });

  test('asks about the answer before a free spin', () => {
    const keep = (session) => press(solveWrongly(session), 'yes');
    const session = after(['FREE', 'FREE', 'FREE', keep, keep, solveWrongly]);
    expect(session.view().message).toContain('REVEAL');
    expect(press(session, 'no').view().message).toContain('FREE SPIN');
  });
});

test('the jackpot is in round two until it is won, and its segment is then $300', () => {
  const session = after([
    nextRound,
    (game) => (game.view().jackpot === 4000 ? game : undefined),
    '$$$$',
  ]);
  expect(session.view()).toMatchObject({ jackpot: null, wheel: { index: 9, segment: 300 } });
  expect([current(session).roundScore, letters(session), passed(session)]).toEqual([4000, '', 1]);
  expect(nextRound(nextRound(begin())).view().jackpot).toBeNull();
});

test('jackpots run from $1,000 to $10,000, any player may start, and each round starts one on', () => {
  const [jackpots, starters] = [new Set(), new Set()];
  for (let seed = 0; seed < 150; seed++) {
    const session = begin({ seed: `${seed}` });
    const { turn } = session.view();
    starters.add(turn);
    expect(nextRound(solveWrongly(session)).view().turn).toBe((turn + 1) % 3);
    jackpots.add(session.view().jackpot);
    expect(nextRound(session).view().turn).toBe((turn + 2) % 3);
  }
  expect([...jackpots].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 19 }, (_, step) => 1000 + 500 * step),
  );
  expect(starters.size).toBe(3);
});
