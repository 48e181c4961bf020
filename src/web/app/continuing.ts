import { phaseOf, type SessionRow } from '../store/session-rows.ts';

/** The game that the chooser offers: the last that was played, unless it has ended. */
export function sessionToContinue(
  sessions: readonly SessionRow[],
  game: string,
): SessionRow | undefined {
  const last = sessions.find(
    (row) => row.heading.game === game && ['under way', 'ended'].includes(phaseOf(row)),
  );
  return last && phaseOf(last) === 'under way' ? last : undefined;
}
