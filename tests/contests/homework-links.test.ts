import { expect, test } from 'vitest';
import { linkTo } from '../../src/formats/link.ts';
import { wheel } from '../../src/games/wheel/game.ts';
import { createSession } from '../../src/index.ts';
import { answerOf } from '../games/wheel/answers.js';
import { playFairly } from '../games/wheel/fair-player.js';
import { listOf } from '../games/wheel/files.ts';
import { HOMEWORK, SPANISH } from './homework.js';

/** Spins for each word as the fair player does, types all of it, and first mistypes one in four. */
function resultOf(puzzles, seed) {
  const options = { ...HOMEWORK, players: 'MARGARET', accents: 'exact', file: 'A.LST' };
  const session = createSession({
    game: 'wheel',
    seed,
    options,
    disk: { 'A.LST': listOf(puzzles) },
  });
  let [moves, answers] = [0, 0];
  const think = (ticks) => session.step(5 + ((++moves * 7919) % ticks));
  for (session.settle(); !session.result(); session.settle()) {
    think(400);
    if (session.typing().length === 0) playFairly(session);
    else {
      const answer = answerOf(session).trim().replace(/ +/g, ' ');
      for (const key of [...answer, ...(++answers % 4 ? [] : ['S']), 'Enter']) {
        session.key(key);
        if (key !== 'Enter') think(40);
      }
    }
  }
  return { ...session.recording(), name: 'Margaret Fernández' };
}

test.each([
  [20, 1000],
  [40, 2000],
])('a result of %i words is at most %i characters', (count, most) => {
  const lengths = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
    const recording = resultOf(SPANISH.slice(0, count), `amber-dragon-${seed}`);
    const settings = { kind: '#c=', listByFingerprint: true };
    return linkTo(wheel, recording, 'https://a.test/', settings).split('=')[1].length;
  });
  expect(Math.max(...lengths)).toBeLessThanOrEqual(most);
});
