import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Playback } from '../../src/engine/playback.ts';
import { Run } from '../../src/engine/run.ts';
import { pause, prompt } from '../../src/engine/script.ts';
import { sessionOf } from '../../src/engine/session.ts';
import { replay } from '../../src/index.ts';
import { GOOD } from '../support/bad-recordings.ts';
import '../support/play.ts';

const good = () => JSON.parse(GOOD);

test('a wrong check is found at its move, and the last check counts as one more', () => {
  good().moves.forEach((_, index) => {
    const recording = good();
    recording.moves[index][2] ^= 1;
    expect(() => replay(recording)).toThrow(`diverges at move ${index + 1}:`);
  });
  const recording = good();
  recording.moves.pop();
  expect(() => replay(recording)).toThrow(
    `move ${recording.moves.length + 1}: the check at its end`,
  );
});

test('another seed, or a move that was not on offer, diverges', () => {
  expect(() => replay({ ...good(), seed: 'other' })).toThrow('diverges at move 1:');
  for (const action of ['collect', 'timeout', 'key:T']) {
    expect(() => replay({ ...good(), moves: [[0, action, 0]] })).toThrow(
      `move 1: "${action}" is not possible there`,
    );
  }
});

test.each([
  [{ seed: undefined }, 'its "seed" is missing'],
  [{ seed: '' }, '1 to 256'],
  [{ version: '1' }, 'its "version" is not valid'],
  [{ moves: [good().moves[0], [-1, 'start', 0]] }, 'move 2 is not [ticks waited, action, check]'],
  [{ end: { waited: 3 } }, 'its "end" is not valid'],
  [{ options: { nudge: 'on' } }, 'Unknown option "nudge"'],
  [{ end: { busy: Number.MAX_SAFE_INTEGER } }, 'too long to count'],
])('%j is refused with its cause', (change, cause) => {
  expect(() => replay({ ...good(), ...change })).toThrow(cause);
});

test('whatever stands in a field, a replay ends or is refused in a sentence', () => {
  const fields = fc.constantFrom(...Object.keys(good()));
  const property = fc.property(fields, fc.jsonValue(), (field, value) => {
    let outcome = 'Replayed.';
    try {
      replay({ ...good(), [field]: value });
    } catch (error) {
      outcome = /^(Input|Divergence)Error$/.test(error.name) ? error.message : error.stack;
    }
    expect(outcome).toMatch(/^[A-Z].{5,200}\.$/);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a tick past the end gives the end', () => {
  expect(replay(good(), { tick: 1e9 }).recording()).toEqual(good());
  expect(() => replay(good(), { tick: -1 })).toThrow(/whole number/);
});

describe('a game whose pauses and timeouts have been changed', () => {
  const quiz = ({ rest, timeout }) => ({
    id: 'quiz',
    rulesVersion: 1,
    options: {},
    start() {
      const answers = [];
      function* script() {
        for (;;) {
          answers.push(yield prompt([], { typing: ['A'], timeout }));
          yield pause(rest);
        }
      }
      return { script: script(), view: () => [...answers], checked: () => answers };
    },
  });

  function record() {
    const session = sessionOf(new Run(quiz({ rest: 10, timeout: 50 }), { seed: 'a' }));
    session.step(40);
    session.key('a');
    session.step(10 + 50 + 10 + 30);
    return session.recording();
  }

  function replayOn(game) {
    const playback = new Playback(game, record());
    playback.advanceTo(Infinity);
    return sessionOf(playback.run);
  }

  test('records a timeout as a move', () => {
    expect(record().moves.map((move) => move.slice(0, 2))).toEqual([
      [40, 'key:A'],
      [50, 'timeout'],
    ]);
  });

  test.each([5, 500])('times out only where the recording did, with a timeout of %i', (timeout) => {
    const session = replayOn(quiz({ rest: 99, timeout }));
    expect([session.view(), session.typing()]).toEqual([['key:A', 'timeout'], ['A']]);
  });

  test('times out at once when played on from past its time', () => {
    const session = replayOn(quiz({ rest: 10, timeout: 5 }));
    session.step();
    expect(session.recording().moves.at(-1).slice(0, 2)).toEqual([30, 'timeout']);
  });
});
