/** One game of toss-up. */
import type { Stage, Word } from '../../../engine/game.ts';
import type { ShownRound } from '../picture/board.ts';
import type { Pack, PackPuzzle } from '../show/pack.ts';

export type TossUpOptions = Readonly<{ file?: string }>;

export type ScreenName = 'waiting' | 'play' | 'answer' | 'standings' | 'over';

export interface Player {
  name: string;
  nameOnSt: string;
  total: number;
  /** What the latest puzzle brought. */
  won: number;
  /** The tick from which they may answer again. */
  backAt: number;
  hasLeft: boolean;
  /** For each puzzle so far. There is none for one that had closed before they joined. */
  words: (Word | null)[];
}

export interface Contest {
  readonly stage: Stage<TossUpOptions>;
  readonly pack: Pack;
  /** In the order in which they come. */
  readonly puzzles: readonly PackPuzzle[];
  readonly players: Player[];
  screen: ScreenName;
  since: number;
  /** Of the latest puzzle, from 1. */
  number: number;
  round: ShownRound | null;
  prize: number;
}

export type Standing = 'thinking' | 'right' | 'sitting out';

export function present({ players }: Contest): Player[] {
  return players.filter(({ hasLeft }) => !hasLeft);
}

/** Of equal totals, whoever joined first comes first. */
export function ranked(contest: Contest): Player[] {
  return present(contest).sort((a, b) => b.total - a.total);
}

export function standingOf({ stage, screen }: Contest, { won, backAt }: Player): Standing {
  if (won > 0) return 'right';
  return screen === 'play' && stage.now() < backAt ? 'sitting out' : 'thinking';
}
