/** What must hold for any game, tried on each by random play. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Run } from '../src/engine/run.ts';
import { sessionOf } from '../src/engine/session.ts';
import { findGame, GAME_IDS } from '../src/games/find.ts';
import { createSession, replay } from '../src/index.ts';
import { hashOf } from './support/pixels.ts';
import { choose, playTurn, seeds, turns } from './support/play.ts';

const moment = (session) => ({
  tick: session.tick,
  view: session.view(),
  controls: session.controls(),
  picture: hashOf(session.frame()),
});

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Some options need others. */
function isValid(setup) {
  try {
    return Boolean(createSession(setup));
  } catch (error) {
    if (/^The option \S+ needs/.test(error.message)) return false;
    throw error;
  }
}

describe.each(GAME_IDS)('%s', (game) => {
  const choices = Object.entries(findGame(game).options).filter(([, valid]) =>
    Array.isArray(valid),
  );
  const options = fc.record(
    Object.fromEntries(choices.map(([name, valid]) => [name, fc.constantFrom(...valid)])),
  );
  const setups = fc.record({ game: fc.constant(game), seed: seeds, options }).filter(isValid);
  const inRandomPlay = (length, check) =>
    fc.assert(fc.property(setups, turns(length), check), { numRuns: 20 });

  test('a replay gives the same view and pixels at any tick', () => {
    inRandomPlay(40, (setup, play) => {
      const session = createSession(setup);
      const moments = new Map();
      for (const turn of play) {
        session.step(turn.wait % 40);
        moments.set(session.tick, moment(session));
        playTurn(session, turn);
        moments.set(session.tick, moment(session));
      }
      const recording = throughJson(session.recording());
      for (const [tick, expected] of moments) {
        expect(moment(replay(recording, { tick }))).toEqual(expected);
      }
      expect(replay(recording).recording()).toEqual(recording);
    });
  });

  test('other waits with the same choices give the same outcomes', () => {
    inRandomPlay(80, (setup, play) => {
      const session = createSession(setup);
      for (const turn of play) playTurn(session, turn);
      session.settle();
      const recording = session.recording();
      recording.moves.forEach((move, index) => {
        // How long a control is held is itself a choice.
        if (move[1] !== 'release') move[0] = (move[0] * 31 + index) % 977;
      });
      expect(replay(recording).view()).toEqual(session.view());
    });
  });

  test('one step of n is n steps of 1', () => {
    inRandomPlay(30, (setup, play) => {
      const [leaping, creeping] = [createSession(setup), createSession(setup)];
      for (const turn of play) {
        playTurn(leaping, turn);
        for (let tick = 0; tick < turn.wait; tick++) creeping.step();
        playTurn(creeping, { ...turn, wait: 0 });
      }
      expect(creeping.recording()).toEqual(leaping.recording());
      expect(moment(creeping)).toEqual(moment(leaping));
    });
  });

  test('playing on from a replay makes a recording that verifies', () => {
    inRandomPlay(40, (setup, play) => {
      const session = createSession(setup);
      for (const turn of play) playTurn(session, turn);
      const branch = replay(session.recording(), { tick: session.tick >> 1 });
      for (const turn of play.toReversed()) playTurn(branch, turn);
      expect(moment(replay(branch.recording()))).toEqual(moment(branch));
    });
  });

  test('a picture stays true for as long as its clock says', () => {
    inRandomPlay(25, ({ seed, options }, play) => {
      const run = new Run(findGame(game), { seed, options });
      const session = sessionOf(run);
      for (const { wait, choice } of play) {
        choose(session, choice);
        session.step(wait);
        const { frame, staleAt } = run.draw();
        const before = hashOf(frame);
        session.step(Math.min(staleAt, run.nextEvent, run.tick + 500) - 1 - run.tick);
        expect(hashOf(session.frame())).toBe(before);
      }
    });
  });

  test('at an open prompt a steady picture soon stands still, unless time is the choice', () => {
    inRandomPlay(40, ({ seed, options }, play) => {
      const run = new Run(findGame(game), { seed, options });
      for (const { choice } of play) {
        choose(sessionOf(run), choice);
        run.settle();
        // Long enough for the last coin to land.
        run.waitUntil(run.tick + 200);
        if (!run.prompt.realTime) expect(run.draw(true).staleAt).toBe(Infinity);
      }
    });
  });

  test('controls have ids of their own, and areas that are on the screen', () => {
    inRandomPlay(60, (setup, play) => {
      const session = createSession(setup);
      const { width, height } = session.frame();
      for (const turn of play) {
        playTurn(session, turn);
        const controls = session.controls();
        expect(new Set(controls.map(({ id }) => id)).size).toBe(controls.length);
        const outside = ({ area: a }) =>
          a && (a.x < 0 || a.y < 0 || a.x + a.width > width || a.y + a.height > height);
        expect(controls.filter(outside)).toEqual([]);
      }
    });
  });
});
