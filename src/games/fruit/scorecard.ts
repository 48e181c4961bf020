/** The score of a fixed number of games. */
import type { Result } from '../../engine/game.ts';
import { at, sum } from '../../engine/lists.ts';
import { POUND, STAKE } from './rules.ts';

export interface Scorecard {
  games: number;
  /** The pence won in each game so far. */
  wins: number[];
}

/** The most that a win of each grade pays, but for the best. */
const GRADES = [0, 2 * STAKE, POUND - 1];
/** They differ in shape, for those who cannot tell their colours apart. */
const SIGNS = ['⬛', '🔵', '🔶', '⭐'];

/** From 0 for no win to 3 for a pound or more. */
export function gradeOf(pence: number): number {
  return GRADES.filter((most) => pence > most).length;
}

export function isOver({ scorecard }: { scorecard: Scorecard | null }): boolean {
  return scorecard !== null && scorecard.wins.length === scorecard.games;
}

export function resultOf({ wins }: Scorecard): Result {
  return { score: sum(wins), story: wins.map((pence) => at(SIGNS, gradeOf(pence))).join('') };
}
