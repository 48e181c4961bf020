/** A contestant whose every decision is a prompt. */
import { TIMEOUT, typedKey, type Action, type Control } from '../../../engine/controls.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { PLAY, STAGE } from '../picture/layout.ts';
import { ASKED, BONUS, dollars } from '../rules.ts';
import type { LetterKind, Possible, TurnAction } from '../rules.ts';
import { BUZZER } from '../sounds.ts';
import type { St } from '../st.ts';
import type { Player } from '../view.ts';
import { placeInWords } from '../words.ts';
import { newPlayer, type Contestant, type Remarks, type RoundInPlay } from './contestant.ts';
import { chooseLetter, either, letterBoard, turnControls, YES_OR_NO } from './controls.ts';
import type { Rulebook } from './rulebook.ts';

const playLetters = letterBoard(PLAY.letters);
const bonusLetters = letterBoard(STAGE.letters);

/** Two lines each: at a round's answer, at the bonus round's, and once its clock has stopped. */
const ADVICE = {
  'square by square': {
    solving: ['TYPE ONLY', 'THE MISSING LETTERS'],
    timed: ['15 SECONDS TO START: TYPE', 'ONLY THE MISSING LETTERS'],
    stopped: 'TAKE CARE: NO BACKSPACE!',
  },
  'as a line': {
    solving: ['TYPE THE ANSWER', 'AND PRESS RETURN'],
    timed: ['15 SECONDS TO START', 'TYPING THE ANSWER'],
    stopped: 'END WITH RETURN',
  },
} as const;

export class Person implements Contestant {
  readonly player: Player;
  readonly isPerson = true;
  readonly answers: Rulebook['answers'];
  readonly remarks: Remarks;
  readonly story: string[] = [];

  constructor(
    private readonly st: St,
    name: string,
  ) {
    const { answers, offers } = st.rulebook;
    const spoken = offers.bonus.length > 0 && ['SAY THE ANSWER', 'OR TYPE IT'];
    const [first, second] = spoken || ADVICE[answers].solving;
    this.player = newPlayer(name);
    this.answers = answers;
    this.remarks = {
      freeSpinWon: 'YOU WIN A FREE SPIN!',
      turnKept: 'YOUR TURN GOES ON',
      solving: [`${name}, ${first}`, second],
      bonusWon: `YOU WIN ${dollars(BONUS.prize)}!`,
      jackpotWon: (amount) => `JACKPOT! YOU WIN ${amount}`,
      banked: (amount) => `RIGHT! YOU BANK ${amount}`,
    };
  }

  *chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction> {
    const { st } = this;
    const advice = can.spin ? 'SPIN OR SOLVE!' : can.buy ? 'BUY OR SOLVE!' : 'SOLVE IT!';
    st.instruct(`${this.player.name}, ${advice}`);
    const controls = [...turnControls(st.rulebook, can), ...playLetters(null, round.called)];
    return (yield* st.choose(controls)) as TurnAction;
  }

  *callLetter({ called }: RoundInPlay, kind: LetterKind): Script<string> {
    const { st } = this;
    st.instruct(`PICK A ${kind.toUpperCase()}`);
    const letters = playLetters(kind, called, st.rulebook.mayCallAgain);
    return yield* chooseLetter(st, [...turnControls(st.rulebook), ...letters]);
  }

  *useFreeSpin(): Script<boolean> {
    this.st.instruct('USE A FREE SPIN?');
    return yield* either(this.st, YES_OR_NO, PLAY.answers);
  }

  *typeKey(round: RoundInPlay, typing: readonly string[], timeout = Infinity): Script<Action> {
    const { st } = this;
    const { board } = round;
    if (!st.input) st.stage.say(() => placeInWords(board, board.indexOf(ASKED)));
    return yield* st.ask(
      prompt(this.verdicts(round), { typing, timeout, realTime: timeout < Infinity }),
    );
  }

  *pickBonusLetter({ called }: RoundInPlay, kind: LetterKind): Script<string> {
    const left = BONUS.consonants - called.length;
    this.st.instruct(left > 1 ? `PICK ${left} CONSONANTS` : `PICK 1 ${kind.toUpperCase()}`);
    return yield* chooseLetter(this.st, bonusLetters(kind, called));
  }

  *beatTheClock(round: RoundInPlay, typing: readonly string[]): Script<Action> {
    const { st } = this;
    const { timed, stopped } = ADVICE[this.answers];
    const verdicts = this.verdicts(round);
    st.tell(...(verdicts.length > 0 ? ['15 SECONDS', 'TO SAY THE ANSWER'] : timed));
    const action = yield* this.typeKey(round, typing, BONUS.ticks);
    if (typedKey(action) !== undefined) st.tell('THE CLOCK HAS STOPPED.', stopped);
    if (action !== TIMEOUT || verdicts.length === 0) return action;
    // An answer that was called out in the last second is still judged.
    st.stage.play(BUZZER);
    st.tell('TIME IS UP!', 'WAS IT RIGHT?');
    return yield* st.choose(verdicts);
  }

  private verdicts({ name }: RoundInPlay): readonly Control[] {
    return this.st.rulebook.offers[name === 'bonus' ? 'bonus' : 'solve'];
  }
}
