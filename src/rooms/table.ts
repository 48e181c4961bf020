import type { Options } from '../engine/options.ts';
import type { Run } from '../engine/run.ts';
import type { GuestMove, Show } from './protocol.ts';
import type { Member } from './roster.ts';

/** All that a room needs to know about a game. */
export interface Table {
  /** The options for a game with these guests, to each of whom it may give a seat. */
  deal(options: Options, members: readonly Member[]): Options;
  /** Makes any moves that bring the game's players into line with the room's guests. */
  admit?(run: Run, members: readonly Member[]): void;
  /** It is made from the view and the prompt alone, so that it cannot hold what is hidden. */
  show(run: Run): Show;
  seatOf(show: Show, member: Member): number | null;
  /** Makes the move, if it is one that this guest may make now. */
  play(run: Run, show: Show, role: Pick<Member, 'seat' | 'isJudge'>, move: GuestMove): void;
}
