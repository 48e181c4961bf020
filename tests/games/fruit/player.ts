import { createSession } from '../../../src/index.ts';
import { press } from '../../support/play.ts';

export const start = (seed = 'demo') => createSession({ game: 'fruit', seed });

export const startGames = (games, seed = 'demo') =>
  createSession({ game: 'fruit', seed, options: { games } });

export const line = (view) => view.reels.map(({ fruit }) => fruit);

/** Plays one game, finding the stake wherever it can. */
export function playGame(session) {
  while (!session.press('start')) {
    if (!session.press('coin-10p') && !session.press('refill')) press(session, 'collect');
  }
  session.settle();
  return session.view();
}

export function playUntil(session, wanted) {
  while (!wanted(playGame(session)));
  return session.view();
}
