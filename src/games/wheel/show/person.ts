/** A contestant whose every decision is a prompt. */
import { typedKey } from '../../../engine/controls.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { PLAY, STAGE } from '../picture/layout.ts';
import { BONUS, dollars, type LetterKind, type Possible, type TurnAction } from '../rules.ts';
import type { St } from '../st.ts';
import type { Player } from '../view.ts';
import { placeInWords } from '../words.ts';
import { newPlayer, type Contestant, type Remarks, type RoundInPlay } from './contestant.ts';
import { chooseLetter, either, letterBoard, turnControls, YES_OR_NO } from './controls.ts';

const playLetters = letterBoard(PLAY.letters);
const bonusLetters = letterBoard(STAGE.letters);

const NEXT_LETTER = prompt([], { typing: LETTERS });
const AGAINST_THE_CLOCK = prompt([], { typing: LETTERS, timeout: BONUS.ticks, realTime: true });

export class Person implements Contestant {
  readonly player: Player;
  readonly entersTopTen = true;
  readonly remarks: Remarks;

  constructor(
    private readonly st: St,
    name: string,
  ) {
    this.player = newPlayer(name);
    this.remarks = {
      freeSpinWon: 'YOU WIN A FREE SPIN!',
      turnKept: 'YOUR TURN GOES ON',
      solving: `${name}, TYPE ONLY`,
      bonusWon: `YOU WIN ${dollars(BONUS.prize)}!`,
      jackpotWon: (amount) => `JACKPOT! YOU WIN ${amount}`,
      banked: (amount) => `RIGHT! YOU BANK ${amount}`,
    };
  }

  *chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction> {
    const advice = can.spin ? 'SPIN OR SOLVE!' : can.buy ? 'BUY OR SOLVE!' : 'SOLVE IT!';
    this.st.instruct(`${this.player.name}, ${advice}`);
    const controls = [...turnControls(can), ...playLetters(null, round)];
    return (yield* this.st.choose(controls)) as TurnAction;
  }

  *callLetter(round: RoundInPlay, kind: LetterKind): Script<string> {
    this.st.instruct(`PICK A ${kind.toUpperCase()}`);
    const controls = [...turnControls(), ...playLetters(kind, round)];
    return yield* chooseLetter(this.st, controls);
  }

  *useFreeSpin(): Script<boolean> {
    this.st.instruct('USE A FREE SPIN?');
    return yield* either(this.st, YES_OR_NO, PLAY.answers);
  }

  *typeLetter({ board }: RoundInPlay, square: number): Script<string | undefined> {
    this.st.stage.say(() => placeInWords(board, square));
    return typedKey(yield NEXT_LETTER);
  }

  *pickBonusLetter(round: RoundInPlay, kind: LetterKind): Script<string> {
    const left = BONUS.consonants - round.called.length;
    this.st.instruct(left > 1 ? `PICK ${left} CONSONANTS` : `PICK 1 ${kind.toUpperCase()}`);
    return yield* chooseLetter(this.st, bonusLetters(kind, round));
  }

  *beatTheClock({ board }: RoundInPlay, square: number): Script<string | undefined> {
    this.st.tell('15 SECONDS TO START: TYPE', 'ONLY THE MISSING LETTERS');
    this.st.stage.say(() => placeInWords(board, square));
    const letter = typedKey(yield AGAINST_THE_CLOCK);
    if (letter !== undefined) this.st.tell('THE CLOCK HAS STOPPED.', 'TAKE CARE: NO BACKSPACE!');
    return letter;
  }
}
