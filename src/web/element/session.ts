import { checkTicks, sessionOf, type Session } from '../../engine/session.ts';
import type { Showing } from './showing.ts';

/** A recording's session takes no moves, and its time passes as it was recorded. */
export function sessionFor(showing: Showing): Session {
  const session = sessionOf(showing.run);
  if (showing.kind === 'playing') return session;
  const { run, playback } = showing;
  return Object.assign(session, {
    press: () => false,
    key: () => false,
    step: (ticks = 1) => playback.advanceTo(checkTicks(run.tick + checkTicks(ticks))),
    settle() {
      while (!run.prompt && !playback.finished) playback.advanceTo(playback.nextEvent);
    },
  });
}
