/** From the title page to "another game?". */
import { describe, expect, test } from 'vitest';
import { readHighScores, writeHighScores } from '../../../src/games/wheel/high-scores.ts';
import { createSession } from '../../../src/index.ts';
import { enabled, press, type } from '../../support/play.ts';
import { missingLetters } from './answers.js';
import { fileOf, STRAW } from './files.ts';
import {
  after,
  atWinner,
  begin,
  current,
  enterNames,
  hiddenCount,
  letters,
  loseBonus,
  nextRound,
  pickBonusLetters,
  solveWrongly,
} from './player.ts';

const start = (disk) => createSession({ game: 'wheel', seed: 'demo', disk });
const atSelector = (disk) => enterNames(press(start(disk), 'continue'), ['ANN', 'BOB']);
const screen = (session) => session.view().screen;
const atAgain = (session) =>
  press(loseBonus(session), 'continue', 'continue', 'no', 'continue', 'no');

test('the title goes on by itself after four seconds, or at any ordinary key', () => {
  const session = start();
  expect(['Tab', 'Shift', 'CapsLock', 'F3'].some((key) => session.key(key))).toBe(false);
  session.step(199);
  expect(session.view()).toMatchObject({ screen: 'title', players: null, board: null, paper: '' });
  session.step();
  expect(screen(session)).toBe('players');
  for (const key of ['x', 'é', 'Escape', 'ArrowUp'])
    expect(screen(type(start(), [key]))).toBe('players');
});

test('two or three names of up to eight characters are typed, and can be typed again', () => {
  const session = press(start(), 'continue');
  expect(enabled(session)).toEqual(['players-2', 'players-3']);
  type(session, ['2', 'X', 'Enter', 'Enter', 'n', '3', ...'margaret']);
  expect([session.key('s'), session.view().input]).toEqual([false, 'MARGARET']);
  type(session, ['Enter', ...'Jo Bx', 'Backspace', 'Enter', ' ', 'Enter', 'y', 'Enter']);
  expect(session.view().players.map(({ name }) => name)).toEqual(['MARGARET', 'JO B', 'PLAYER 3']);
});

describe('the selector', () => {
  test('lists the .PUZ files with the first selected, and shows the descriptor of the one chosen', () => {
    const session = atSelector();
    expect(enabled(session).filter((id) => id.startsWith('file:'))).toEqual([
      'file:GENERAL.PUZ',
      'file:KIDS.PUZ',
      'file:RETRO.PUZ',
    ]);
    expect(session.view().input).toBe('GENERAL.PUZ');
    press(session, 'file:KIDS.PUZ').press('ok');
    expect(session.view().message).toContain('FOR CHILDREN');
    expect(press(session).view()).toMatchObject({ screen: 'play', descriptor: 'FOR CHILDREN' });
  });

  test('takes a typed name, and adds its extension', () => {
    const session = type(atSelector(), 'x');
    expect(session.view().input).toBe('X');
    expect(enabled(type(session, ['Escape']))).not.toContain('ok');
    expect(type(session, [...'retroo', 'Backspace', 'Enter']).view().descriptor).toBe(
      '8 AND 16 BIT',
    );
  });

  test('offers every file, and scrolls to those out of sight', () => {
    const disk = Object.fromEntries(
      [...'ABCDEFGHIJK'].map((name) => [`${name}.PUZ`, fileOf([STRAW], name)]),
    );
    const session = atSelector(disk);
    const inSight = () =>
      session
        .controls()
        .flatMap(({ id, area }) => (area && id.startsWith('file:') ? id[5] : []))
        .join('');
    expect([inSight(), session.press('scroll-up')]).toEqual(['ABCDEFGHI', false]);
    press(session, 'scroll-down', 'scroll-down');
    expect([inSight(), session.press('scroll-down')]).toEqual(['CDEFGHIJK', false]);
    press(session, 'file:A.PUZ');
    expect(inSight()).toBe('ABCDEFGHI');
    expect(press(session, 'open:K.PUZ').view().descriptor).toBe('K');
  });

  test('goes back to the number of players at Cancel', () => {
    expect(enabled(press(atSelector(), 'cancel'))).toEqual(['players-2', 'players-3']);
  });

  const good = fileOf([STRAW]);
  test.each([
    ['cut short', good.slice(0, 3000)],
    ['damaged', good.with(200, 0)],
    ['crossword', new TextEncoder().encode('\0\0ACROSS&DOWN\0'.padEnd(900))],
    ['empty', new Uint8Array()],
  ])('says when a file is %s, and leaves it alone', (cause, bytes) => {
    const disk = { 'BAD.PUZ': bytes, 'GOOD.PUZ': good };
    const session = press(atSelector(disk), 'ok');
    expect(session.view().alert).toMatch(new RegExp(`^BAD.PUZ: .*${cause}`));
    expect(press(session, 'ok', 'open:GOOD.PUZ').view()).toMatchObject({
      screen: 'play',
      alert: null,
    });
    expect(session.disk()).toEqual(disk);
  });

  test('says when the disk has no puzzle file, and leads to the shell, where one can be made', () => {
    const session = atSelector({});
    expect(session.view().alert).toContain('no puzzle file');
    expect(screen(press(session, 'ok'))).toBe('shell');
  });
});

describe('a tie', () => {
  test('for the lead is played off by those who share it, until one leads', () => {
    const session = after([500, 'W', nextRound, 500, 'W', nextRound, nextRound]);
    const tied = [0, 1, 2].filter((seat) => session.view().players[seat].total === 500);
    for (let round = 0; round < 3; round++, nextRound(session)) {
      expect(session.view().round).toBe('tiebreaker');
      expect([session.view().turn, solveWrongly(session).view().turn].sort()).toEqual(tied);
    }
    const decided = after([nextRound, nextRound, nextRound, 500, 'W', nextRound]);
    expect([screen(decided), current(decided).total]).toEqual(['winner', 500]);
  });

  test('for second place is not', () => {
    expect(atWinner().view()).toMatchObject({ screen: 'winner', round: null, board: null });
  });
});

describe('the bonus round', () => {
  test('takes five different consonants and a vowel, and shows them only after the sixth', () => {
    const session = pickBonusLetters(atWinner(), 'TS');
    expect(session.view()).toMatchObject({
      screen: 'bonus',
      round: 'bonus',
      called: 'TS',
      countdown: null,
    });
    expect(letters(session)).toBe('BCDFGHJKLMNPQRVWXYZ');
    expect([letters(type(session, 'bcd')), hiddenCount(session)]).toEqual(['AEIOU', 12]);
    expect(type(session, 'a').view()).toMatchObject({
      countdown: 15,
      board: expect.arrayContaining(["  *T'S T_AT  "]),
    });
  });

  test('counts down until the first letter, and pays $25,000 for the answer', () => {
    const session = pickBonusLetters(atWinner());
    const [first, ...rest] = missingLetters(session);
    expect([49, 1, 699].map((ticks) => (session.step(ticks), session.view().countdown))).toEqual([
      15, 14, 1,
    ]);
    session.key(first);
    session.step(5000);
    expect(session.view().countdown).toBe(1);
    expect(current(type(session, rest)).total).toBe(25_800);
  });

  test('is lost when time runs out or the answer is wrong, and shows the answer', () => {
    const [late, wrong] = [
      loseBonus(atWinner()),
      type(pickBonusLetters(atWinner()), 'ITSTHATSTRAY'),
    ];
    expect(late.view().countdown).toBe(0);
    expect(late.recording().moves.at(-1).slice(0, 2)).toEqual([750, 'timeout']);
    for (const session of [late, wrong]) {
      expect([current(session).total, session.view().board[1], enabled(session)]).toEqual([
        800,
        '    STRAW    ',
        ['continue'],
      ]);
    }
  });

  test('is won when the picks show everything', () => {
    expect(current(pickBonusLetters(atWinner({ texts: ['SASS'] }), 'SBCDFA')).total).toBe(26_200);
  });
});

describe('the results', () => {
  test('each offer a hardcopy, which Return declines', () => {
    const session = press(loseBonus(atWinner()), 'continue');
    const { name } = current(session);
    expect(screen(session)).toBe('standings');
    expect(type(session, ['x', 'Enter']).view()).toMatchObject({
      screen: 'high-scores',
      paper: '',
      players: null,
      highScores: [{ name, total: 800 }],
    });
    expect(type(session, 'xy').view().paper).toMatch(
      new RegExp(`BIG MONEY WINNERS[^]* 1\\. ${name} +\\$800`),
    );

    const printed = press(loseBonus(atWinner()), 'continue', 'continue', 'yes').view().paper;
    expect(printed).toMatch(/FINAL STANDINGS[^]*1\. \w+ +\$800\n 2\. \w+ +\$0\n 2\./);
  });

  test('keep the best ten, the earlier first on a tie, from the end of the bonus round', () => {
    const earlier = [9, 8, 7, 6, 5, 4, 3, 2, 0.8, 0.1].map((thousands) => ({
      name: 'OLD',
      total: thousands * 1000,
    }));
    const session = atWinner({ files: { 'WHEEL.HI': writeHighScores(earlier) } });
    expect(readHighScores(session.disk()['WHEEL.HI'])).toEqual(earlier);
    expect(readHighScores(loseBonus(session).disk()['WHEEL.HI'])).toEqual([
      ...earlier.slice(0, 9),
      { name: current(session).name, total: 800 },
    ]);
  });

  const scores = writeHighScores([{ name: 'OLD', total: 900 }]);
  test.each([
    ['damaged', scores.slice(0, -1)],
    ['damaged', scores.with(11, 7)],
    ['damaged', new Uint8Array()],
    ['newer', scores.with(8, 2)],
  ])('set aside a file of scores that is %s', (cause, bytes) => {
    const session = loseBonus(
      atWinner({ files: { 'WHEEL.HI': bytes, 'WHEEL.BAD': Uint8Array.of(1) } }),
    );
    expect(session.view().alert).toMatch(new RegExp(`${cause}.*WHEEL2.BAD`));
    expect(session.disk()).toMatchObject({ 'WHEEL.BAD': Uint8Array.of(1), 'WHEEL2.BAD': bytes });
    expect(press(session, 'ok', 'continue', 'continue', 'no').view().highScores).toHaveLength(1);
  });

  test('are still shown when the disk is too full for them', () => {
    const session = loseBonus(
      atWinner({ files: { 'BIG.DAT': new Uint8Array(720 * 1024 - 6784) } }),
    );
    expect(session.view().alert).toContain('disk is full');
    expect(press(session, 'ok', 'continue', 'continue', 'no').view().highScores).toHaveLength(1);
  });
});

describe('another game', () => {
  const files = { 'A.PUZ': fileOf(['OTHER'], 'OTHER') };

  test('may have the same players and file, with nothing carried over', () => {
    expect(type(atAgain(atWinner()), 'yss').view()).toMatchObject({
      round: 1,
      descriptor: 'TEST',
      players: ['ANN', 'BOB', 'CY'].map((name) => ({ name, total: 0, freeSpins: 0 })),
    });
  });

  test('asks both questions before it acts, and offers the last file', () => {
    const session = type(atAgain(atWinner({ files })), 'yd');
    expect([screen(session), enabled(session)]).toEqual(['again', ['same', 'different']]);
    expect(enterNames(type(session, 'd'), ['DI', 'ED']).view()).toMatchObject({
      screen: 'selector',
      input: 'TEST.PUZ',
    });
    expect(enterNames(type(atAgain(atWinner()), 'yds'), ['DI', 'ED']).view().players).toHaveLength(
      2,
    );
    expect(press(type(atAgain(atWinner({ files })), 'ysd'), 'open:A.PUZ').view().descriptor).toBe(
      'OTHER',
    );
  });

  test('declined leads to the shell, where Return plays again', () => {
    const session = type(atAgain(atWinner()), 'n');
    expect([screen(session), screen(type(session, ['Enter']))]).toEqual(['shell', 'title']);
  });
});

test('no puzzle comes twice until all have come, in an order that only seed and file decide', () => {
  const texts = ['ONE', 'TWO', 'THREE', 'FOUR', 'FIVE', 'SIX', 'SEVEN'];
  const order = (session, play) =>
    Array.from({ length: 14 }, () => {
      const { category } = session.view();
      nextRound(play(session));
      return category;
    });
  const categories = order(begin({ texts }), (session) => session);
  expect([new Set(categories.slice(0, 7)).size, new Set(categories.slice(7)).size]).toEqual([7, 7]);
  expect(order(begin({ texts, players: 2 }), solveWrongly)).toEqual(categories);
});
