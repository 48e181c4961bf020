import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, readLink } from '../../../src/formats/link.ts';
import { findGame } from '../../../src/games/find.ts';
import { createSession, replay } from '../../../src/index.ts';
import { hashOf } from '../../support/pixels.ts';
import { seeds } from '../../support/play.ts';
import { listOf } from './files.ts';
import { tossUp, until } from './toss-up.ts';

const hidden = (session) => session.view().board.join('').replace(/[^_]/g, '').length;
const standings = (session) => session.view().players.map((player) => player?.standing);

test('a right answer scores more the more was hidden, and is not shown', () => {
  const session = tossUp(['ELEPHANT'], ['Ann', 'Bo', 'Cy']);
  expect(session.press('answer:0:elephant')).toBe(true);
  until(session, () => hidden(session) === 4);
  session.press('answer:1: Elephant! ');
  expect(session.view().players.map(({ total }) => total)).toEqual([1000, 550, 0]);
  expect(standings(session)).toEqual(['right', 'right', 'thinking']);
  expect(hidden(session)).toBe(4);
  expect(JSON.stringify(session.view())).not.toMatch(/ELEPHANT/i);
  expect(session.press('answer:0:elephant')).toBe(false);
});

test('a wrong answer costs its player three seconds, and nobody else anything', () => {
  const session = tossUp(['ELEPHANT'], ['Ann', 'Bo']);
  session.press('answer:0:elefant');
  session.step(149);
  expect(standings(session)).toEqual(['sitting out', 'thinking']);
  expect(session.press('answer:0:elephant')).toBe(false);
  session.step(1);
  expect(session.press('answer:0:elephant')).toBe(true);
});

test.each([
  ['¡Feliz año!', 'feliz ano', true],
  ['Salt & pepper', 'salt and pepper', true],
  ['Straße', 'strasse', true],
  ['CAT', 'cats', false],
  ['CAT', 'CATЖ', false],
])('%s, answered with %s, is right: %s', (text, typed, isRight) => {
  const session = tossUp([text], ['Ann']);
  session.press(`answer:0:${typed}`);
  expect(session.view().players[0].total > 0).toBe(isRight);
});

test('the last letter stays hidden until the puzzle closes, and it closes once all have it', () => {
  const session = tossUp(['CAT', 'DOG'], ['Ann']);
  const seen = new Set();
  until(session, ({ screen }) => screen !== 'play' || !seen.add(hidden(session)));
  expect([...seen, hidden(session)]).toEqual([3, 2, 1, 0]);
  const left = session.view().board.join('').includes('CAT') ? 'dog' : 'cat';
  until(session, ({ screen }) => screen === 'play');
  session.press(`answer:0:${left}`);
  expect(session.view().screen).toBe('answer');
});

test('a latecomer plays from the open puzzle, and the game ends in everybody’s words', () => {
  const session = tossUp(
    [
      { text: 'CAT', clue: 'cat' },
      { text: 'DOG', clue: 'dog' },
    ],
    ['Ann', 'Rude'],
  );
  const first = session.view().clue;
  session.press(`answer:0:${first}`);
  until(session, ({ round }) => round === 2);
  const second = session.view().clue;
  const moves = ['join:Ann', 'join:<b>Bo</b>', 'answer:2:=1+1', 'leave:1', 'answer:1:x'];
  expect(moves.map((move) => session.press(move))).toEqual([false, true, true, true, false]);
  until(session, ({ screen }) => screen === 'over');
  const word = (clue, solved, ...wrong) => ({ text: clue.toUpperCase(), solved, wrong });
  expect(session.view().players).toMatchObject([
    { name: 'Ann', words: [word(first, true), word(second, false)] },
    null,
    { name: '<b>Bo</b>', words: [null, word(second, false, '=1+1')] },
  ]);
  expect(session.result()).toMatchObject({ name: 'Ann', score: 1000, story: '⭐❌' });
  expect(session.press('join:Cy')).toBe(false);
});

test('it seats sixty, plays ten puzzles of a shipped file, and can be ended early', () => {
  const session = createSession({ game: 'toss-up', seed: 'a' });
  const joined = Array.from({ length: 61 }, (_, seat) => session.press(`join:P${seat}`));
  expect([joined.filter(Boolean).length, session.view().rounds]).toEqual([60, 10]);
  until(session, ({ round }) => round === 2);
  session.press('end');
  expect(session.result().words).toHaveLength(2);
});

test('no move delays a letter, and any game replays, also from its link', async () => {
  const WORDS = ['MARMALADE', 'TOAST', 'TEAPOT'];
  const move = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 30 }).map((name) => `join:${name}`),
    fc
      .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...WORDS, 'no', ''))
      .map(([seat, text]) => `answer:${seat}:${text}`),
  );
  const disk = { 'TEST.LST': listOf(WORDS) };
  await fc.assert(
    fc.asyncProperty(
      seeds,
      fc.array(fc.tuple(fc.nat(200), move), { size: 'medium' }),
      async (seed, play) => {
        const [busy, quiet] = [0, 1].map(() =>
          createSession({ game: 'toss-up', seed, options: { file: 'TEST.LST' }, disk }),
        );
        // Seat 0 never answers, so no puzzle closes early.
        for (const session of [busy, quiet]) session.press('join:Idle');
        for (const [ticks, action] of play) {
          for (const session of [busy, quiet]) session.step(ticks);
          busy.press(action);
          expect(busy.view().board).toEqual(quiet.view().board);
        }
        const link = linkTo(findGame('toss-up'), busy.recording(), 'https://a.test/');
        expect(replay(await readLink(link, findGame)).view()).toEqual(busy.view());
        expect(hashOf(replay(busy.recording()).frame())).toBe(hashOf(busy.frame()));
      },
    ),
  );
});
