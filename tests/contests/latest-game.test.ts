import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latestGameOf } from '../../src/contests/latest-game.ts';
import { contestIdOf, dealOf, recordingToResult, termsIn } from '../../src/contests/terms.ts';
import { Run } from '../../src/engine/run.ts';
import { sessionOf } from '../../src/engine/session.ts';
import { wheel } from '../../src/games/wheel/game.ts';
import { createSession, replay } from '../../src/index.ts';
import { playFairly } from '../games/wheel/fair-player.js';
import { press, seeds } from '../support/play.ts';

/** Plays to the standings, and gives what was on show at each prompt, but for the names. */
function sightsOfGame(session) {
  const sights = [];
  for (session.settle(); session.view().screen !== 'standings'; session.settle()) {
    const { board, wheel: stop, turn, jackpot, players, round, countdown } = session.view();
    if (board) sights.push([board, stop, turn, jackpot, players.map(({ total }) => total)]);
    if (round === 'bonus' && countdown === 15) session.step(750);
    else if (!session.press('players-2')) playFairly(session);
  }
  return sights;
}

function playAnother(session, players) {
  while (session.view().screen !== 'again') press(session, 'continue', 'no');
  press(session, 'yes', players, 'same');
  while (!session.view().board) {
    if (!session.press('players-2')) playFairly(session);
    session.settle();
  }
}

test('a session’s first game is its own latest', () => {
  const run = new Run(wheel, { seed: 'a', options: { players: 'A', file: 'KIDS.PUZ' } });
  expect(latestGameOf(run)).toBe(run);
});

test('the challenge and the result of a later game are that game’s', () => {
  const options = fc.record({
    file: fc.constant('KIDS.PUZ'),
    players: fc.constantFrom(undefined, 'ANN', 'ANN,BOB'),
    rivals: fc.constantFrom('none', 'hard'),
    rounds: fc.constantFrom('1', '3'),
  });
  const later = fc.array(fc.constantFrom('same', 'different'), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(seeds, options, later, (seed, chosen, games) => {
      const run = new Run(wheel, { seed, options: chosen });
      const session = sessionOf(run);
      let sights = sightsOfGame(session);
      let challenge;
      for (const players of games) {
        playAnother(session, players);
        expect(latestGameOf(run).result()).toBeNull();
        challenge = dealOf(latestGameOf(run));
        sights = sightsOfGame(session);
      }
      const friend = createSession({ game: 'wheel', ...challenge });
      expect(sightsOfGame(friend)).toEqual(sights);

      const shared = recordingToResult(latestGameOf(run));
      const people = session.view().players.slice(0, shared.options.players.split(',').length);
      expect(replay(shared).result().score).toBe(Math.max(...people.map(({ total }) => total)));
      const [ours, theirs] = [shared, friend.recording()].map((each) => termsIn(wheel, each));
      expect(contestIdOf(ours)).toBe(contestIdOf(theirs));
    }),
  );
});
