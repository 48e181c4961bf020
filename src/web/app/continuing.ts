import { phaseOf, type SessionRow } from '../store/session-rows.ts';

/** The game under way that the chooser offers: the player's own, unless they have since finished one. */
export function sessionToContinue(
  sessions: readonly SessionRow[],
  game: string,
): SessionRow | undefined {
  const played = sessions.filter(
    (row) => row.heading.game === game && ['under way', 'ended'].includes(phaseOf(row)),
  );
  const latest = [played.find(({ borrowed }) => !borrowed), played[0]];
  return latest.find((row) => row && phaseOf(row) === 'under way');
}
