import { expect, test } from 'vitest';
import { Run } from '../../src/engine/run.ts';
import { sessionOf } from '../../src/engine/session.ts';
import { movesAfterUndo } from '../../src/engine/undo.ts';
import { wheel } from '../../src/games/wheel/game.ts';
import { press, type } from '../support/play.ts';

test('a timeout is not the player’s move, and a release goes with its touch', () => {
  const run = new Run(wheel, { seed: 'demo' });
  const session = sessionOf(run);
  session.step(200);
  expect([run.moves.length, movesAfterUndo(run)]).toEqual([1, undefined]);
  press(type(session, ['2', 'Enter', 'Enter', 'y', 'Enter']), 'touch', 'release');
  expect([run.moves.length, movesAfterUndo(run)]).toEqual([8, 6]);
});

test('undoing stops at the last write to the disk', () => {
  const run = new Run(wheel, { seed: 'demo', options: { start: 'shell' } });
  const session = type(sessionOf(run), ['e', 'X', 'Enter', 'A', 'F10', 'Enter']);
  expect(movesAfterUndo(run)).toBeUndefined();
  type(session, 'B');
  expect(movesAfterUndo(run)).toBe(6);
});
