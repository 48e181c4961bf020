import { today } from '../games/calendar.ts';
import { phaseOf, type SessionRow } from '../store/session-rows.ts';
import { dailyContest, dayOf } from './contests/today.ts';

/** The game that the chooser offers: the last that was played, unless it has ended. */
export function sessionToContinue(
  sessions: readonly SessionRow[],
  game: string,
): SessionRow | undefined {
  // Today's game has a button of its own.
  const others = sessions.filter((row) => !row.hasResult && dayOf(row.contest) !== today());
  const last = others.find(
    (row) => row.heading.game === game && ['under way', 'ended'].includes(phaseOf(row)),
  );
  return last && phaseOf(last) === 'under way' ? last : undefined;
}

/** What the way into today's game should say. */
export function dailyProgress(
  sessions: readonly SessionRow[],
  game: string,
): 'Play' | 'Continue' | 'Result' {
  const session = sessions.find(
    ({ contest, heading }) => contest === dailyContest(today()) && heading.game === game,
  );
  if (!session || phaseOf(session) === 'fresh') return 'Play';
  return session.hasResult ? 'Result' : 'Continue';
}
