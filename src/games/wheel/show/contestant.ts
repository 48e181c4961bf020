/** Whoever stands at a podium, person or rival. The rules ask, and a contestant decides. */
import type { Action } from '../../../engine/controls.ts';
import type { Script } from '../../../engine/script.ts';
import type { LetterKind, Possible, RoundName, TurnAction } from '../rules.ts';
import type { Player } from '../view.ts';
import type { PackPuzzle } from './pack.ts';
import type { Rulebook } from './rulebook.ts';

export interface Contestant {
  readonly player: Player;
  readonly isPerson: boolean;
  readonly answers: Rulebook['answers'];
  readonly remarks: Remarks;
  /** One of `GUESSES` for each that they have made in this game. */
  readonly story: string[];
  chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction>;
  callLetter(round: RoundInPlay, kind: LetterKind): Script<string>;
  useFreeSpin(round: RoundInPlay): Script<boolean>;
  /** One key of an answer, or a verdict on it. */
  typeKey(round: RoundInPlay, typing: readonly string[]): Script<Action>;
  pickBonusLetter(round: RoundInPlay, kind: LetterKind): Script<string>;
  /** The first key of the bonus round's answer, or `TIMEOUT` if none comes in time. */
  beatTheClock(round: RoundInPlay, typing: readonly string[]): Script<Action>;
}

/** Each has its own shape. None is for the wheel, whose spins are the same for a whole contest. */
export const GUESSES = { found: '🟩', bought: '🔵', missed: '❌', solved: '⭐' } as const;

/** As much of a round as a contestant is given, and none of it to change. */
export interface RoundInPlay {
  readonly name: RoundName;
  readonly puzzle: PackPuzzle;
  readonly board: string;
  readonly called: string;
  /** Whether it is the last that everyone plays, or a tiebreaker. */
  readonly isDeciding: boolean;
  readonly players: readonly Readonly<Player>[];
}

/** The messages that speak to a person, but about a rival. */
export interface Remarks {
  freeSpinWon: string;
  turnKept: string;
  solving: readonly string[];
  bonusWon: string;
  jackpotWon(amount: string): string;
  banked(amount: string): string;
}

export function newPlayer(name: string): Player {
  return { name, roundScore: 0, total: 0, freeSpins: 0 };
}
