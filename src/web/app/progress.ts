/** How far the player has got with each game, for the chooser. */
import { dailyContest, today } from '../session/calendar.ts';
import type { SessionRow } from '../store/session-rows.ts';

/** The game that the chooser offers: the last that was played, unless it has ended. */
export function sessionToContinue(
  sessions: readonly SessionRow[],
  game: string,
): SessionRow | undefined {
  // Today's game has a button of its own.
  const last = sessions
    .filter(({ deal, hasResult }) => !(deal && hasResult) && deal !== dailyContest(today()))
    .find(({ heading, phase }) => heading.game === game && ['under way', 'ended'].includes(phase));
  return last?.phase === 'under way' ? last : undefined;
}

/** What the way into today's game should say. */
export function dailyProgress(
  sessions: readonly SessionRow[],
  game: string,
): 'Play' | 'Continue' | 'Result' {
  const session = sessions.find(
    ({ deal, heading }) => deal === dailyContest(today()) && heading.game === game,
  );
  if (!session || session.phase === 'fresh') return 'Play';
  return session.hasResult ? 'Result' : 'Continue';
}
