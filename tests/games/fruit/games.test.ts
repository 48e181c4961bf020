/** A fixed number of games, and par. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fruit } from '../../../src/games/fruit/game.ts';
import { par } from '../../../src/games/fruit/par.ts';
import { replay } from '../../../src/index.ts';
import { enabled, press, seeds } from '../../support/play.ts';
import { line, playGame, start, startGames } from './player.ts';

const HOLDS = ['hold-1', 'hold-2', 'hold-3'];
const plans = (maxLength) =>
  fc.array(fc.subarray([...HOLDS, 'collect']), { minLength: 1, maxLength, size: 'max' });

/** Plays a game for each entry, after those of its moves that are on offer. */
function follow(plan, seed) {
  const session = startGames(plan.length, seed);
  const views = plan.map((moves) => {
    expect(session.result()).toBeNull();
    for (const move of moves) session.press(move);
    return press(session, 'start').view();
  });
  return { session, views };
}

test('the games are paid for, and there is no way to buy more', () => {
  const session = startGames(3);
  expect(session.view()).toMatchObject({ credits: 3, purse: 0, bank: 0 });
  expect(session.controls().map(({ id }) => id)).toEqual([...HOLDS, 'collect', 'start']);
  expect(enabled(session)).toEqual(['start']);
});

test.each([0, 100, '07', 2.5, '', ' 3', 'ten', ['3']])('games cannot be %j', (games) => {
  expect(() => startGames(games)).toThrow('The option games is a whole number from 1 to 99');
});

test('the last game ends it, with all that was won as the score', () => {
  const property = fc.property(seeds, plans(40), (seed, plan) => {
    const { session, views } = follow(plan, seed);
    const { tick } = session;
    session.settle();
    expect([session.tick, session.controls(), session.key(' ')]).toEqual([tick, [], false]);
    const { purse, bank, holdOffered, scorecard } = session.view();
    expect(holdOffered).toBe(false);
    expect(scorecard.wins).toEqual(views.map(({ lastWin }) => lastWin));
    const squares = scorecard.wins.map((pence) =>
      pence >= 100 ? '⭐' : pence > 20 ? '🔶' : pence > 0 ? '🔵' : '⬛',
    );
    expect(session.result()).toEqual({ score: purse + bank, story: squares.join('') });
    session.step(500);
    expect(replay(session.recording()).result()).toEqual(session.result());
  });
  fc.assert(property);
});

test('there is no result while the last game spins, nor ever on the endless machine', () => {
  const [last, endless] = [startGames(1), start()];
  last.press('start');
  last.step(80);
  playGame(endless);
  expect([last.result(), endless.result()]).toEqual([null, null]);
});

test('the outcome gives the score and how far the games have got', () => {
  const session = press(startGames(2), 'start');
  expect(fruit.outcome(session.view())).toBe('£0.10 won after 1 of 2 games');
  expect(fruit.outcome(press(session, 'start').view())).toMatch(/^£\d\.\d\d won in 2 games$/);
});

test('whatever is held or collected, the offers and the free reels are the endless machine’s', () => {
  const property = fc.property(seeds, plans(40), (seed, plan) => {
    const plain = start(seed);
    follow([...plan, []], seed)
      .views.slice(0, -1)
      .forEach((view, game) => {
        const held = plain.view().holdOffered ? plan[game] : [];
        const free = (each) => line(each).filter((_, reel) => !held.includes(HOLDS[reel]));
        const expected = playGame(plain);
        expect([free(view), view.holdOffered]).toEqual([free(expected), expected.holdOffered]);
      });
  });
  fc.assert(property);
});

const HOLD_SETS = HOLDS.reduce((sets, id) => sets.flatMap((set) => [set, [...set, id]]), [[]]);

function bestByTryingAll(seed, games, moves = []) {
  const session = press(startGames(games, seed), ...moves);
  if (session.result()) return session.result().score;
  const sets = session.view().holdOffered ? HOLD_SETS : [[]];
  return Math.max(...sets.map((set) => bestByTryingAll(seed, games, [...moves, ...set, 'start'])));
}

test('par is the best score of every way to hold', () => {
  const property = fc.property(seeds, fc.integer({ min: 1, max: 6 }), (seed, games) => {
    expect(par(seed, games)).toBe(bestByTryingAll(seed, games));
  });
  fc.assert(property);
});

test('par looks past the next game when holds come three times running', () => {
  const hasRun = (seed) => {
    const { views } = follow([[], [], [], []], seed);
    return views.slice(0, 3).every(({ holdOffered }) => holdOffered);
  };
  const runs = Array.from({ length: 400 }, (_, seed) => `${seed}`).filter(hasRun);
  expect(runs.length).toBeGreaterThan(2);
  for (const seed of runs) expect(par(seed, 4)).toBe(bestByTryingAll(seed, 4));
});

test('no play beats par', () => {
  const property = fc.property(seeds, plans(99), (seed, plan) => {
    expect(follow(plan, seed).session.result().score).toBeLessThanOrEqual(par(seed, plan.length));
  });
  fc.assert(property);
});
