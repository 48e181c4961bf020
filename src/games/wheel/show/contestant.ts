/** Whoever stands at a podium, person or rival. The rules ask, and a contestant decides. */
import type { Script } from '../../../engine/script.ts';
import type { LetterKind, Possible, RoundName, TurnAction } from '../rules.ts';
import type { Player } from '../view.ts';
import type { PackPuzzle } from './pack.ts';

export interface Contestant {
  readonly player: Player;
  readonly entersTopTen: boolean;
  readonly remarks: Remarks;
  chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction>;
  callLetter(round: RoundInPlay, kind: LetterKind): Script<string>;
  useFreeSpin(round: RoundInPlay): Script<boolean>;
  /** One letter of a solution. */
  typeLetter(round: RoundInPlay, square: number): Script<string | undefined>;
  pickBonusLetter(round: RoundInPlay, kind: LetterKind): Script<string>;
  /** The first letter of the bonus round's solution, or nothing if none comes in time. */
  beatTheClock(round: RoundInPlay, square: number): Script<string | undefined>;
}

/** As much of a round as a contestant is given, and none of it to change. */
export interface RoundInPlay {
  readonly name: RoundName;
  readonly puzzle: PackPuzzle;
  readonly board: string;
  readonly called: string;
}

/** The messages that speak to a person, but about a rival. */
export interface Remarks {
  freeSpinWon: string;
  turnKept: string;
  solving: string;
  bonusWon: string;
  jackpotWon(amount: string): string;
  banked(amount: string): string;
}

export function newPlayer(name: string): Player {
  return { name, roundScore: 0, total: 0, freeSpins: 0 };
}
