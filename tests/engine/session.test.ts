import { expect, test } from 'vitest';
import { checkRecording } from '../../src/engine/recording.ts';
import { Run } from '../../src/engine/run.ts';
import { prompt } from '../../src/engine/script.ts';
import { sessionOf } from '../../src/engine/session.ts';
import * as library from '../../src/index.ts';
import { hashOf } from '../support/pixels.ts';
import { press } from '../support/play.ts';

const { createSession } = library;
const start = (seed = 'demo') => createSession({ game: 'fruit', seed });

test('the library and a session have the promised members and no others', () => {
  expect(Object.keys(library).sort()).toEqual(['createSession', 'daily', 'replay']);
  expect(Object.keys(start()).sort().join(' ')).toBe(
    'controls disk frame key press recording result settle step tick typing view',
  );
});

test('an unknown game or option is refused with the valid ones', () => {
  expect(() => createSession({ game: 'poker', seed: 'a' })).toThrow(/"poker"; choose from fruit/);
  expect(() => createSession({ game: 'constructor', seed: 'a' })).toThrow(/Unknown game/);
  expect(() => createSession({ game: 'fruit', seed: 'a', options: { nudge: 'on' } })).toThrow(
    'Unknown option "nudge"; choose from games.',
  );
});

test('a seed is any text of 1 to 256 characters', () => {
  for (const seed of ['', 'x'.repeat(257), 7, null]) expect(() => start(seed)).toThrow(/1 to 256/);
  for (const seed of [' ', 'a\nb', '🍒'.repeat(256)])
    expect(start(seed).recording().seed).toBe(seed);
});

test('seeds that look alike give different luck', () => {
  const luck = (seed) => {
    const session = press(start(seed), 'coin-pound');
    return JSON.stringify([1, 2, 3].map(() => press(session, 'start').view().reels));
  };
  expect(new Set(['1', '11', '111', 'a', 'A', 'a '].map(luck)).size).toBe(6);
});

test('what is not on offer changes and records nothing', () => {
  const session = start();
  const before = session.recording();
  for (const id of ['start', 'nonsense', 'timeout', 'key:T']) expect(session.press(id)).toBe(false);
  for (const key of ['Enter', 'z', '']) expect(session.key(key)).toBe(false);
  expect(session.recording()).toEqual(before);
});

test('a shortcut works in either case, and is recorded as its control', () => {
  const session = start();
  session.step(12);
  expect([session.key('t'), session.key('T'), session.key(' ')]).toEqual([true, true, true]);
  expect(session.recording().moves.map(([waited, action]) => [waited, action])).toEqual([
    [12, 'coin-10p'],
    [0, 'coin-10p'],
    [0, 'start'],
  ]);
});

test('a busy machine offers nothing, until it is settled', () => {
  const session = press(start(), 'coin-pound');
  session.press('start');
  session.step(9);
  expect([session.controls(), session.typing(), session.press('coin-10p')]).toEqual([
    [],
    [],
    false,
  ]);
  expect(session.recording().end).toEqual({ busy: 9 });
  session.settle();
  const { tick } = session;
  session.settle();
  expect(session.tick).toBe(tick);
  expect(session.recording().end).toEqual({ waited: 0, check: expect.any(Number) });
});

test('time goes forwards in whole ticks', () => {
  const session = start();
  for (const ticks of [-1, 0.5, NaN, Infinity, '3'])
    expect(() => session.step(ticks)).toThrow(/whole/);
  session.step(1e12);
  expect(library.replay(session.recording()).tick).toBe(1e12);
});

test('a caller cannot change a session through what it is given', () => {
  const bytes = Buffer.from([1, 2]);
  const session = createSession({ game: 'fruit', seed: 'demo', disk: { 'A.TXT': bytes } });
  press(session, 'coin-pound');
  const state = () => [
    session.view(),
    session.controls(),
    session.recording(),
    hashOf(session.frame()),
  ];
  const before = structuredClone(state());
  bytes[0] = 9;
  session.disk()['A.TXT'][1] = 9;
  session.view().reels[0].held = true;
  session.controls()[0].area.x = 0;
  session.controls()[0].keys.push('Z');
  session.recording().moves[0][1] = 'start';
  session.frame().pixels.fill(0);
  expect(state()).toEqual(before);
  expect(session.disk()).toEqual({ 'A.TXT': Uint8Array.of(1, 2) });
});

test.each([
  [() => start().key(undefined), 'A key must be text, not undefined.'],
  [() => createSession(), 'The setup must be a plain object.'],
  [
    () => createSession({ game: 'slot', seed: 'a', options: null }),
    'The options must be a plain object.',
  ],
  [
    () => createSession({ game: 'slot', seed: 'a', options: new URLSearchParams('rules=fixed') }),
    'The options must be a plain object.',
  ],
  [
    () => createSession({ game: 'wheel', seed: 'a', disk: new Map() }),
    'The disk must be a plain object.',
  ],
  [
    () => library.replay(start().recording(), { disk: new Map() }),
    'The disk must be a plain object.',
  ],
  [
    () =>
      createSession({ game: 'wheel', seed: 'a', disk: { A: new DataView(new ArrayBuffer(1)) } }),
    'A must be a Uint8Array.',
  ],
])('an argument of the wrong kind is refused in a sentence (%#)', (call, message) => {
  expect(call).toThrow(expect.objectContaining({ name: 'InputError', message }));
});

test('a session takes no move that its recording could not hold, not even a timeout', () => {
  const waiting = prompt([], { typing: ['A'], timeout: 5 });
  const script = (function* () {
    for (;;) yield waiting;
  })();
  const game = {
    id: 'idle',
    rulesVersion: 1,
    options: {},
    start: () => ({ script, checked: () => [] }),
  };
  const session = sessionOf(new Run(game, { seed: 'demo' }));
  session.step(5 * 999_999);
  expect(session.key('a')).toBe(true);
  expect(() => session.key('a')).toThrow(/limit of 1,000,000 moves/);
  session.step(100);
  expect(checkRecording(session.recording()).moves.length).toBe(1_000_000);
});
