import { describe, expect, test } from 'vitest';
import { createSession, replay } from '../../../src/index.ts';
import { enabled, press, type } from '../../support/play.ts';
import { playFairly, shareShown } from './fair-player.js';
import { fileOf } from './files.ts';
import { enterNames } from './player.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => `${seed}`);
const FOX = 'THE QUICK    ' + 'BROWN FOX    ' + 'JUMPS OVER   ' + 'THE LAZY DOG';

function switchOn({ rivals = 'hard', seed = 'demo', text = FOX } = {}) {
  const disk = { 'TEST.PUZ': fileOf([text]) };
  return createSession({ game: 'wheel', seed, options: { rivals, file: 'TEST.PUZ' }, disk });
}

const busy = (session) => session.controls().length + session.typing().length === 0;

/** Each different view of a game that a fair player plays against two rivals, up to a screen. */
function watch(session, last = 'winner') {
  const views = [session.view()];
  while (views.at(-1).screen !== last) {
    if (busy(session)) session.step(9);
    else playFairly(session);
    const view = session.view();
    const gist = ({ message, board, called, turn }) => `${message}${board}${called}${turn}`;
    if (view.screen === last || gist(view) !== gist(views.at(-1))) views.push(view);
  }
  return views;
}

const deedIn = ({ message }) => message.match(/\n(?:BLITTER|SHIFTER) (.*)/)?.[1] ?? '';

/** Under the original's rules: it banks something and, if it is the last chance, takes the lead. */
function isWorthSolving({ players, turn, round }) {
  const { roundScore, total } = players[turn];
  const leads = players.every((other, seat) => seat === turn || other.total < total + roundScore);
  return roundScore > 0 && (round < 3 || leads);
}

describe('the table', () => {
  const namesAt = (session) => session.view().players.map(({ name }) => name);

  test('is for one or two people with rivals, and two or three without', () => {
    expect(enabled(press(switchOn(), 'continue'))).toEqual(['players-1', 'players-2']);
    expect(enabled(press(switchOn({ rivals: 'none' }), 'continue'))).toEqual([
      'players-2',
      'players-3',
    ]);
  });

  test.each([
    [['ANN'], ['BLITTER', 'SHIFTER']],
    [['ANN', 'BOB'], ['BLITTER']],
    [['BLITTER'], ['SHIFTER', 'GLUE']],
    [['SHIFTER', 'BLITTER'], ['GLUE']],
  ])('of %j is filled by %j', (people, rivals) => {
    const session = enterNames(press(switchOn(), 'continue'), people);
    expect(namesAt(session)).toEqual([...people, ...rivals]);
  });

  test('starts from nothing when the same players play again', () => {
    const session = switchOn();
    watch(session, 'again');
    press(session, 'yes', 'same').press('same');
    expect(session.view().players).toEqual(
      ['PLAYER 1', 'BLITTER', 'SHIFTER'].map((name) => ({
        name,
        roundScore: 0,
        total: 0,
        freeSpins: 0,
      })),
    );
  });
});

test('a rival calls the same letters whatever the answer, until the board tells them apart', () => {
  let compared = 0;
  const openings = new Set();
  for (const seed of SEEDS) {
    const [one, other] = ['JUMPY FUZZ', 'VOWEL QUIP'].map((text) =>
      watch(switchOn({ seed, text })),
    );
    const parting = one.findIndex((view, at) => JSON.stringify(view) !== JSON.stringify(other[at]));
    expect(one[parting].called).toBe(other[parting].called);
    expect(one[parting].called).toMatch(/[JUMPYFZVOWELQI]$/);
    const calls = one
      .slice(0, parting)
      .map(deedIn)
      .filter((deed) => deed.startsWith('CALLS'));
    compared += calls.length;
    if (one.find(({ called }) => called).turn > 0) openings.add(calls[0]);
  }
  expect(compared).toBeGreaterThan(50);
  expect(openings.size).toBeGreaterThan(2);
});

test.each([
  ['easy', 0.75, 0.95],
  ['hard', 0.52, 0.77],
])('%s rivals play soundly, and solve between %d and %d shown', (rivals, least, most) => {
  const views = SEEDS.flatMap((seed) => watch(switchOn({ rivals, seed })));
  const doing = (deed) => views.filter((view) => deedIn(view).startsWith(deed));
  for (const deed of ['SPINS', 'CALLS', 'BUYS', 'USES A FREE SPIN', 'WILL SOLVE'])
    expect(doing(deed).length, deed).toBeGreaterThan(3);

  for (const view of doing('CALLS')) expect(view.called).not.toContain(deedIn(view).at(-1));
  for (const { players, turn } of doing('BUYS'))
    expect(players[turn].roundScore).toBeGreaterThanOrEqual(250);
  for (const view of [...doing('SPINS').filter(isWorthSolving), ...doing('BUYS')])
    expect(shareShown(view.board)).toBeLessThan(most);
  for (const view of doing('WILL SOLVE')) {
    const { board, players, turn } = view;
    const onlyVowelsLeft = [...board.join('')].every(
      (shown, square) => shown !== '_' || 'AEIOU'.includes(FOX[square]),
    );
    expect(onlyVowelsLeft || isWorthSolving(view)).toBe(true);
    const stuck = onlyVowelsLeft && players[turn].roundScore < 250;
    if (!stuck) expect(shareShown(board)).toBeGreaterThanOrEqual(least);
  }
  expect(views.filter(({ message }) => message.includes('WRONG'))).toEqual([]);

  const lines = views.flatMap(({ message }) => message.split('\n'));
  expect(lines.filter((line) => line.length > 25)).toEqual([]);
  expect(views.filter(({ turn, message }) => turn > 0 && message.includes('YOU'))).toEqual([]);
});

test('a recording holds only what the person did, and without its last move goes back to it', () => {
  const session = type(press(switchOn(), 'continue', 'players-1'), ['Enter', 'y']);
  let handedOver = 0;
  while (session.view().screen !== 'winner') {
    const [before, earlier] = [session.view(), session.recording()];
    playFairly(session);
    session.step(80);
    if (session.view().turn > 0) handedOver++;
    session.settle();
    const { moves } = session.recording();
    expect(moves).toHaveLength(earlier.moves.length + 1);

    const undone = replay({ ...session.recording(), moves: moves.slice(0, -1), end: { busy: 0 } });
    undone.settle();
    expect(undone.view()).toEqual(before);
  }
  expect(handedOver).toBeGreaterThan(2);
});

test('a fair player beats easy rivals more often than hard ones, and can beat either', () => {
  const [easy, hard] = ['easy', 'hard'].map((rivals) => {
    let won = 0;
    for (let seed = 0; seed < 100; seed++) {
      const session = createSession({ game: 'wheel', seed: `${seed}`, options: { rivals } });
      for (; session.view().screen !== 'winner'; session.settle()) playFairly(session);
      if (session.view().turn === 0) won++;
    }
    return won;
  });
  expect(hard).toBeGreaterThanOrEqual(20);
  expect(easy).toBeGreaterThan(hard + 15);
});
