import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../../src/index.ts';
import { enabled, playTurn, press, seeds, turns } from '../../support/play.ts';
import { line, playGame, playUntil, start } from './player.ts';

const THREE = {
  cherries: 10,
  melon: 20,
  lemon: 30,
  plum: 40,
  pear: 50,
  bell: 70,
  bar: 100,
  'double-bar': 200,
};
const TWO = {
  cherries: 5,
  melon: 10,
  lemon: 15,
  plum: 20,
  pear: 25,
  bell: 35,
  bar: 50,
  'double-bar': 100,
};
const STRIPS = [
  'double-bar bar plum lemon pear melon bell cherries',
  'bar pear double-bar lemon plum cherries bell melon',
  'cherries bar double-bar bell melon lemon plum pear',
].map((strip) => strip.split(' '));

test('all 512 lines come up in play, and pay by the chart', () => {
  const session = start();
  const seen = new Set();
  while (seen.size < 512) {
    const [a, b, c] = line(playGame(session));
    const pair = a === b || a === c ? a : b === c ? b : undefined;
    expect(session.view().lastWin).toBe(a === b && b === c ? THREE[a] : (TWO[pair] ?? 0));
    seen.add([a, b, c].join());
  }
});

test('every stop is as likely, and holds come one game in four', () => {
  const session = start();
  const stops = Array(24).fill(0);
  let holds = 0;
  for (let game = 0; game < 16_000; game++) {
    const { reels, holdOffered } = playGame(session);
    reels.forEach(({ frame }, reel) => stops[reel * 8 + frame / 4]++);
    holds += Number(holdOffered);
  }
  // Four standard deviations either way.
  expect(stops.filter((count) => Math.abs(count - 2000) > 168)).toEqual([]);
  expect(Math.abs(holds - 4000)).toBeLessThan(220);
});

test('each reel may have any of the three strips', () => {
  const drawn = Array.from({ length: 300 }, (_, seed) =>
    start(`${seed}`)
      .view()
      .reels.map(({ strip }) => strip)
      .join(''),
  );
  expect(new Set(drawn).size).toBe(27);
});

test('reels go frame by frame, and stop from left to right on their strip in about two seconds', () => {
  const property = fc.property(seeds, (seed) => {
    const session = press(start(seed), 'coin-10p');
    session.press('start');
    expect(session.view()).toMatchObject({ credits: 0, games: 0, lastWin: 0 });
    const stoppedAt = [];
    for (let last = session.view(); last.games === 0; last = session.view()) {
      session.step();
      session.view().reels.forEach(({ strip, frame, fruit }, reel) => {
        const before = last.reels[reel];
        expect(frame).toBe((before.frame + (before.fruit === null ? 1 : 0)) % 32);
        if (fruit === null) return;
        expect(fruit).toBe(STRIPS[strip - 1][frame / 4]);
        stoppedAt[reel] ??= session.tick;
      });
    }
    const [first, second, third] = stoppedAt;
    expect(first < second && second < third && third >= 85 && third <= 120).toBe(true);
  });
  fc.assert(property);
});

test('money is conserved in random play, and there is always something to do', () => {
  const property = fc.property(seeds, turns(300), (seed, play) => {
    const session = createSession({ game: 'fruit', seed });
    let [won, games] = [0, 0];
    const countWin = () => {
      if (session.view().games > games) won += session.view().lastWin;
      games = session.view().games;
    };
    for (const turn of play) {
      session.step(turn.wait);
      countWin();
      playTurn(session, { ...turn, wait: 0 });
      const made = (id) => session.recording().moves.filter(([, action]) => action === id).length;
      const { purse, credits, bank } = session.view();
      expect(purse + 10 * credits + bank).toBe(
        500 + 500 * made('refill') - 10 * made('start') + won,
      );
      expect(Math.min(purse, credits, bank)).toBeGreaterThanOrEqual(0);
    }
    session.settle();
    expect(enabled(session)).not.toEqual([]);
  });
  fc.assert(property);
});

test('coins buy credits, up to 99', () => {
  const session = start();
  expect(enabled(session)).toEqual(['coin-10p', 'coin-pound']);
  expect(press(session, 'coin-10p', 'coin-pound').view()).toMatchObject({
    purse: 390,
    credits: 11,
  });
  playUntil(session, ({ bank, credits }) => bank > 1500 && credits === 0);
  press(session, 'collect', ...Array(9).fill('coin-pound'));
  expect(enabled(session)).not.toContain('coin-pound');
  expect(press(session, ...Array(9).fill('coin-10p')).view().credits).toBe(99);
  expect(enabled(session)).not.toContain('coin-10p');
});

test('a game is paid for by a credit, or else from the bank', () => {
  const session = start();
  const { bank, purse } = playUntil(session, (view) => view.bank >= 20 && view.credits === 0);
  session.press('start');
  expect(session.view()).toMatchObject({ bank: bank - 10, purse, lastWin: 0, holdOffered: false });
  const banked = press(session, 'coin-10p').view().bank;
  session.press('start');
  expect(session.view()).toMatchObject({ bank: banked, credits: 0 });
});

test('a hold keeps its reel for one game, and can be taken back', () => {
  const session = start();
  const before = playUntil(session, (view) => view.holdOffered && view.bank >= 10);
  press(session, 'hold-1', 'hold-2', 'hold-3', 'hold-2');
  session.press('start');
  session.step(5);
  expect(line(session.view())).toEqual([line(before)[0], null, line(before)[2]]);
  expect(session.view().reels.map(({ held }) => held)).toEqual([true, false, true]);
  session.settle();
  const { reels } = session.view();
  expect([reels[0], reels[2]]).toEqual([before.reels[0], before.reels[2]]);
});

test('holding all three reels wins the same again', () => {
  const session = start();
  const before = playUntil(session, (view) => view.holdOffered && view.lastWin >= 10);
  expect(press(session, 'hold-1', 'hold-2', 'hold-3', 'start').view()).toMatchObject({
    lastWin: before.lastWin,
    games: before.games + 1,
  });
});

test('a hold does not change the luck of later games', () => {
  const [holder, other] = [start(), start()];
  for (const session of [holder, other]) playUntil(session, (view) => view.holdOffered);
  playGame(press(holder, 'hold-2'));
  playGame(other);
  expect(line(playGame(holder))).toEqual(line(playGame(other)));
});

test('the trail lights a coin for each pound won, up to ten, until COLLECT', () => {
  const session = start();
  for (let won = 0; won < 1300;) {
    won += playGame(session).lastWin;
    expect(session.view().trail).toBe(Math.min(10, Math.floor(won / 100)));
  }
  const { purse, bank } = session.view();
  expect(press(session, 'collect').view()).toMatchObject({
    purse: purse + bank,
    bank: 0,
    trail: 0,
  });
  expect(enabled(session)).not.toContain('collect');
});

test('the purse can be refilled only when nothing will pay for a game', () => {
  const canPlay = (session) => enabled(session).some((id) => id === 'start' || id === 'coin-10p');
  let refills = 0;
  for (let seed = 0; refills < 2; seed++) {
    const session = start(`${seed}`);
    while (canPlay(session) && session.view().games < 150) {
      expect(enabled(session)).not.toContain('refill');
      playGame(session);
    }
    if (canPlay(session)) continue;
    expect(press(session, 'refill').view().purse).toBe(500);
    refills++;
  }
});
