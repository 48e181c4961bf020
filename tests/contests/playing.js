import { createSession, daily } from '../../src/index.ts';
import { playFairly } from '../games/wheel/fair-player.js';

export const DATE = '2026-12-26';

export const dateOf = (day) => new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);

/** The fair player at Wheel. On the fruit machine, `hold` is pressed whenever it is offered. */
export function finish(session, hold) {
  for (let move = 0; !session.result(); session.settle()) {
    session.step(20 + ((++move * 37) % 200));
    if ('board' in session.view()) playFairly(session);
    else if ([hold, 'start'].filter((id) => session.press(id)).length === 0)
      throw new Error('Stuck');
  }
  return session;
}

export const played = (game, hold, changes) =>
  finish(createSession({ ...daily({ game, date: DATE }), ...changes }), hold);
