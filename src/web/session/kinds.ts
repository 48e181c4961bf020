import type { SessionKind } from '../store/session-rows.ts';

interface Allowances {
  undo: boolean;
  /** Its scores enter the top ten. */
  topTen: boolean;
  /** It is the player's own game: the one that a plain address resumes, and that follows disk A:. */
  resumes: boolean;
  isStored: boolean;
}

/** What each kind of session allows. Only the controller reads this. */
export const KINDS: Record<SessionKind, Allowances> = {
  own: { undo: true, topTen: true, resumes: true, isStored: true },
  /** Played on from somebody's recording. */
  'taken over': { undo: true, topTen: false, resumes: false, isStored: true },
  /** Dealt with somebody's luck. */
  challenge: { undo: true, topTen: false, resumes: false, isStored: true },
  /** The one try at a deal whose results are compared. */
  contest: { undo: false, topTen: false, resumes: false, isStored: true },
  /** Of homework's missed words, which the next pupil must not find under Recent games. */
  practice: { undo: true, topTen: false, resumes: false, isStored: false },
};
