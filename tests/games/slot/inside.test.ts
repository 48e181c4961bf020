/** What Inside reads from a run, and the games that it makes of one. */
import { signal } from '@preact/signals';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Playback, playThrough } from '../../../src/engine/playback.ts';
import { Run } from '../../../src/engine/run.ts';
import { sessionOf } from '../../../src/engine/session.ts';
import { slot } from '../../../src/games/slot/game.ts';
import { listingFor, rulesIn } from '../../../src/games/slot/listing.ts';
import { upToLastSpin, upToNow } from '../../../src/games/slot/same-luck.ts';
import { writeListing } from '../../../src/machines/sinclair/listing.ts';
import { glossesOf } from '../../../src/web/games/slot/inside/glosses.tsx';
import { verdictOf } from '../../../src/web/games/slot/inside/verdict.ts';
import { isBetweenLines, Pacer } from '../../../src/web/player/pacer.ts';
import { USUAL_SETTINGS } from '../../../src/web/player/settings.ts';

const ENTRIES = ['bet-1', 'bet-4', '2', '.', '5', '9', 'Backspace', 'Enter'];

function played(entries, options = {}, seed = 'demo') {
  const run = new Run(slot, { seed, options });
  const session = sessionOf(run);
  for (const entry of entries) {
    session.settle();
    session.step(7);
    if (!session.press(entry)) session.key(entry);
  }
  return run;
}

/** Stops at every line of that many spins. */
function* lineByLine(rules, spins) {
  const run = new Run(slot, { seed: 'demo', options: { rules } });
  for (let spin = 0; spin < spins; spin++)
    for (run.act('bet-2'); !run.prompt; run.endPause())
      if (isBetweenLines(run)) yield { ...run.workings(), ...run.view() };
}

const forAnyGame = (check) =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...ENTRIES), { maxLength: 60, size: 'max' }),
      fc.nat(),
      (entries, seed) => check((options) => played(entries, options, String(seed))),
    ),
    { seed: 420, numRuns: 30 },
  );

test('the rules differ only in line 420, and we speak only of lines that are still ours', () => {
  const [original, fixed] = [listingFor('original'), listingFor('fixed')];
  const changed = fixed.filter(({ text }, index) => text !== original[index].text);
  expect(writeListing(changed)).toBe('420 IF X<>F THEN GO TO 40\n');
  expect([original, fixed, []].map(rulesIn)).toEqual(['original', 'fixed', undefined]);
  expect(glossesOf(original)[10].heading).toContain('2 and 3');
  expect(glossesOf([{ ...original[1], number: 10 }])[10]).toBeUndefined();
});

test('every line of the game is lit in its turn', () => {
  const lit = new Set([...lineByLine('fixed', 40)].map(({ line }) => line));
  const unlit = listingFor('fixed').filter(({ number }) => !lit.has(number));
  expect(unlit.map(({ number }) => number)).toEqual([10, 20, 30, 710, 720, 730]);
});

test('there is no verdict before line 420, and a loss’s foretells the line that follows', () => {
  const stops = [...lineByLine('original', 100)];
  stops.forEach((stop, index) => {
    const verdict = verdictOf(stop, 'original');
    if (stop.line >= 120 && stop.line < 420) expect(verdict).toBeUndefined();
    if (stop.line === 420) expect(stops[index + 1].line).toBe(verdict ? 40 : 430);
  });
});

test.each([
  [[2, 3, 3], 0, ['X<>F'], 'the first reel is 2'],
  [[3, 4, 0], 2, ['X<=Y'], 'Y is 4. One seven should have paid $2'],
  [[3, 1, 3], 2, ['X<=Z'], 'Z is 3. One seven'],
  [[3, 3, 1], 5, ['X<=Y'], 'Two sevens should have paid $5'],
  [[3, 3, 3], 20, ['X<=Y', 'X<=Z'], 'Three sevens should have paid $20'],
])('line 420 names the comparison that threw away %j', (reels, missedWin, causes, words) => {
  expect(verdictOf({ reels, missedWin }, 'original')).toEqual({
    causes,
    isUnfair: missedWin > 0,
    words: expect.stringContaining(words),
  });
});

describe('the same luck', () => {
  test('mended, stops at the last bet, and is the game that those bets would have been', () => {
    forAnyGame((play) => {
      const [mended, fixed] = [
        upToLastSpin(play({}), { rules: 'fixed' }),
        play({ rules: 'fixed' }),
      ];
      expect(mended.view().reels).toEqual([null, null, null]);
      for (const run of [mended, fixed]) run.settle();
      expect(mended.view()).toEqual({ ...fixed.view(), input: '', screen: expect.anything() });
      expect(playThrough(slot, mended.recording()).view()).toEqual(mended.view());
    });
  });

  test('on the other machine, stands where the game stood', () => {
    forAnyGame((play) => {
      const run = play({});
      const view = { ...run.view(), screen: expect.anything() };
      expect(upToNow(run, { machine: 'zx81' }).view()).toEqual(view);
    });
  });
});

describe('going slowly', () => {
  const pacerOf = (source, leastPause) =>
    new Pacer(signal(source), signal({ ...USUAL_SETTINGS, leastPause }));

  /** How many ticks of the player's time each line is lit for. */
  function timesLit(pacer, run, isOver) {
    const lit = [];
    for (; !isOver(); pacer.step(1)) {
      const { line } = run.workings();
      if (lit.at(-1)?.line !== line) lit.push({ line, ticks: 0 });
      lit.at(-1).ticks++;
    }
    return lit;
  }

  test('lights every line for long enough, and records what full speed would', () => {
    const [slow, quick] = [played(['bet-2']), played(['bet-2'])];
    const lit = timesLit(pacerOf({ run: slow }, 20), slow, () => slow.prompt);
    expect(lit.map(({ line }) => line)).toEqual(
      [...lineByLine('original', 1)].map(({ line }) => line),
    );
    expect(Math.min(...lit.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(20);
    quick.settle();
    expect(slow.recording()).toEqual(quick.recording());
  });

  test.each([0, 1, 42, 50, 94, 100])(
    'plays a recording to an end %i ticks after its bet',
    (ticks) => {
      const original = played(['bet-2', 'bet-3']);
      original.advanceTo(original.tick + ticks);
      const playback = new Playback(slot, original.recording());
      const { run } = playback;
      const lit = timesLit(pacerOf({ run, playback }, 5), run, () => playback.finished);
      expect(lit.map(({ line }) => line)).toContain(410);
      expect(run.recording()).toEqual(original.recording());
      expect(run.workings()).toEqual({ ...original.workings(), lines: expect.anything() });
    },
  );

  test('by hand, waits however long it takes', () => {
    const run = played(['bet-2']);
    const pacer = pacerOf({ run }, Infinity);
    pacer.step(1e6);
    expect([run.workings().line, pacer.awaitsStep]).toEqual([110, true]);
    pacer.endPause();
    expect(run.workings().line).toBe(120);
  });
});
