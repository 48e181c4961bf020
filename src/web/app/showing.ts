/** What the page is showing. Only `Navigation` changes it. */
import type { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Survey } from '../../engine/survey.ts';
import type { Journal } from '../store/journal.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { LoadedGame } from './catalogue.ts';

export interface Choosing {
  kind: 'chooser';
  sessions: readonly SessionRow[];
}

export interface Playing extends LoadedGame {
  kind: 'playing';
  journal: Journal;
  /** The fragment of the link that set its puzzles, which stays in the address for others to follow. */
  fragment?: string;
}

export interface Watching extends LoadedGame, Survey {
  kind: 'watching';
  recording: Recording;
  playback: Playback;
  /** The fragment of the link that it came by. */
  fragment?: string;
  /** The game that was being played, which waits meanwhile. */
  waiting?: Playing;
  /** That game's session, which after Back or a refresh is no longer open. */
  session?: string;
}

export type Showing = Choosing | Playing | Watching;

/** The game that is being played, or that waits behind a recording. */
export function gameInProgress(showing: Showing | undefined): Playing | undefined {
  return showing?.kind === 'watching'
    ? showing.waiting
    : showing?.kind === 'playing'
      ? showing
      : undefined;
}
