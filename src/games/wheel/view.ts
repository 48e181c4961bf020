import type { RoundName, Segment } from './rules.ts';

export type ScreenName =
  | 'title'
  | 'players'
  | 'selector'
  | 'play'
  | 'solve'
  | 'winner'
  | 'bonus'
  | 'standings'
  | 'high-scores'
  | 'again'
  | 'shell'
  | 'desktop'
  | 'edit'
  | 'code'
  | 'list'
  | 'delimit';

export interface Player {
  name: string;
  roundScore: number;
  total: number;
  freeSpins: number;
}

export interface HighScore {
  name: string;
  total: number;
}

/** A field is null on the screens that do not show it. See docs/library.md. */
export interface WheelView {
  screen: ScreenName;
  message: string;
  alert: string | null;
  input: string | null;
  paper: string;
  descriptor: string | null;
  players: Player[] | null;
  turn: number | null;
  round: RoundName | null;
  /** Four rows of 13: a space for no square, `_` for a hidden letter, `*` for the one asked for. */
  board: string[] | null;
  category: string | null;
  clue: string | null;
  called: string | null;
  wheel: { index: number; segment: Segment } | null;
  touch: 'RANDOM' | 'OOPS!' | number | null;
  jackpot: number | null;
  countdown: number | null;
  lives: number | null;
  highScores: HighScore[] | null;
  /** Only the editor has these three. */
  file?: string;
  number?: number;
  cursor?: { row: number; column: number };
}

export const NOTHING_SHOWN = {
  descriptor: null,
  players: null,
  turn: null,
  round: null,
  board: null,
  category: null,
  clue: null,
  called: null,
  wheel: null,
  touch: null,
  jackpot: null,
  countdown: null,
  lives: null,
  highScores: null,
} satisfies Partial<WheelView>;
