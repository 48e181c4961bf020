import type { Word } from '../../../engine/game.ts';
import { rowsOf } from '../../../puzzles/puzzle.ts';
import { standingOf, type Contest, type ScreenName, type Standing } from './contest.ts';

/** A field is null on the screens that do not show it. See docs/library.md. */
export interface TossUpView {
  screen: ScreenName;
  /** The latest puzzle's number, from 1. */
  round: number;
  rounds: number;
  board: string[] | null;
  category: string | null;
  clue: string | null;
  /** What a right answer would win now. */
  prize: number | null;
  /** By seat. One who has left is null. */
  players: (ShownPlayer | null)[];
}

export interface ShownPlayer {
  name: string;
  total: number;
  /** What the latest puzzle brought. */
  roundScore: number;
  standing: Standing;
  /** Once the game is over: each puzzle, or null for one that had closed before they joined. */
  words: (Word | null)[] | null;
}

export function viewOf(contest: Contest): TossUpView {
  const { screen, number, puzzles, players, prize } = contest;
  const round = screen === 'play' || screen === 'answer' ? contest.round : null;
  return {
    screen,
    round: number,
    rounds: puzzles.length,
    board: round && rowsOf(round.board),
    category: round?.puzzle.category ?? null,
    clue: round?.puzzle.clue ?? null,
    prize: screen === 'play' ? prize : null,
    players: players.map((player) => {
      const { name, total, won, hasLeft } = player;
      const words = screen === 'over' ? player.words.map(copyOf) : null;
      const standing = standingOf(contest, player);
      return hasLeft ? null : { name, total, roundScore: won, standing, words };
    }),
  };
}

function copyOf(word: Word | null): Word | null {
  return word && { ...word, wrong: [...word.wrong] };
}
