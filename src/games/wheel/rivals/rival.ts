/** A contestant played by the ST. Its every decision is a pause, in which it shows what it chose. */
import type { RandomStream } from '../../../engine/random.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { BONUS, dollars, type LetterKind, type Possible, type TurnAction } from '../rules.ts';
import { READING_TICKS } from '../show/board.ts';
import { newPlayer, type Contestant, type Remarks, type RoundInPlay } from '../show/contestant.ts';
import type { St } from '../st.ts';
import type { Player } from '../view.ts';
import {
  chooseAction,
  chooseLetter,
  drawShare,
  isStumped,
  wantsFreeSpin,
  type Sight,
  type Skill,
} from './choices.ts';

const BUTTON_TICKS = 35;
const LETTER_TICKS = 45;
const TYPING_TICKS = 9;
const THINKING_TICKS = 150;

const DEEDS = { spin: 'SPINS', 'buy-vowel': 'BUYS A VOWEL', solve: 'WILL SOLVE IT' };

export class Rival implements Contestant {
  readonly player: Player;
  readonly entersTopTen = false;
  readonly remarks: Remarks;

  private readonly luck: RandomStream;
  private puzzle: { round: RoundInPlay; share: number } | undefined;

  constructor(
    private readonly st: St,
    name: string,
    private readonly skill: Skill,
  ) {
    this.player = newPlayer(name);
    this.luck = st.luck.rivals;
    this.remarks = {
      freeSpinWon: `${name} WINS A FREE SPIN!`,
      turnKept: `${name}'S TURN GOES ON`,
      solving: `${name} TYPES`,
      bonusWon: `${name} WINS ${dollars(BONUS.prize)}!`,
      jackpotWon: () => `${name} WINS THE JACKPOT!`,
      banked: (amount) => `${name} BANKS ${amount}`,
    };
  }

  *chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction> {
    const action = chooseAction(this.sight(round), can, this.share(round), this.luck);
    yield* this.press(action, DEEDS[action], BUTTON_TICKS);
    return action;
  }

  *callLetter(round: RoundInPlay, kind: LetterKind): Script<string> {
    const letter = chooseLetter(this.sight(round), kind, this.luck);
    yield* this.press(`letter:${letter}`, `CALLS ${letter}`, LETTER_TICKS);
    return letter;
  }

  *useFreeSpin(round: RoundInPlay): Script<boolean> {
    const wanted = wantsFreeSpin(this.sight(round));
    if (wanted) yield* this.press('yes', 'USES A FREE SPIN', LETTER_TICKS);
    return wanted;
  }

  /** The one place where a rival sees the answer, after it has committed itself to solving. */
  *typeLetter({ puzzle }: RoundInPlay, square: number): Script<string> {
    yield pause(TYPING_TICKS);
    return puzzle.plain.charAt(square);
  }

  pickBonusLetter(round: RoundInPlay, kind: LetterKind): Script<string> {
    return this.callLetter(round, kind);
  }

  /** A stumped rival gives up, so that nobody has to watch the whole countdown. */
  *beatTheClock(round: RoundInPlay, square: number): Script<string | undefined> {
    const { st, player } = this;
    st.tell(`${player.name} IS THINKING...`);
    yield pause(THINKING_TICKS);
    if (isStumped(this.share(round), this.luck)) {
      st.tell(`${player.name} GIVES UP`);
      yield pause(READING_TICKS);
      return undefined;
    }
    st.tell(`${player.name} HAS IT!`);
    return yield* this.typeLetter(round, square);
  }

  private *press(control: string, deed: string, ticks: number): Script {
    const { st } = this;
    st.instruct(`${this.player.name} ${deed}`);
    st.stage.play(KEY_CLICK);
    st.pressed = control;
    yield pause(ticks);
    st.pressed = null;
  }

  private sight({ name, board, called }: RoundInPlay): Sight {
    return { round: name, board: plainLetters(board), called, roundScore: this.player.roundScore };
  }

  private share(round: RoundInPlay): number {
    if (this.puzzle?.round !== round)
      this.puzzle = { round, share: drawShare(this.skill, this.luck) };
    return this.puzzle.share;
  }
}
