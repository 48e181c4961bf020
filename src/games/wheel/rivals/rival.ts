/** A contestant played by the ST. Its every decision is a pause, in which it shows what it chose. */
import { TIMEOUT, typingOf, type Action } from '../../../engine/controls.ts';
import type { RandomStream } from '../../../engine/random.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import type { Skill } from '../options.ts';
import {
  ASKED,
  BONUS,
  dollars,
  HIDDEN,
  type LetterKind,
  type Possible,
  type TurnAction,
} from '../rules.ts';
import { READING_TICKS } from '../show/board.ts';
import { newPlayer, type Contestant, type Remarks, type RoundInPlay } from '../show/contestant.ts';
import type { St } from '../st.ts';
import type { Player } from '../view.ts';
import {
  characterOf,
  chooseAction,
  chooseLetter,
  drawShare,
  isStumped,
  wantsFreeSpin,
  type Character,
  type Sight,
} from './choices.ts';

const BUTTON_TICKS = 35;
const LETTER_TICKS = 45;
const TYPING_TICKS = 9;
const THINKING_TICKS = 150;

const DEEDS = { spin: 'SPINS', 'buy-vowel': 'BUYS A VOWEL', solve: 'WILL SOLVE IT' };

export class Rival implements Contestant {
  readonly player: Player;
  readonly isPerson = false;
  readonly answers = 'square by square';
  readonly remarks: Remarks;
  readonly story: string[] = [];

  private readonly luck: RandomStream;
  private readonly character: Character;
  private puzzle: { round: RoundInPlay; share: number } | undefined;

  constructor(
    private readonly st: St,
    name: string,
    skill: Skill,
  ) {
    this.player = newPlayer(name);
    this.luck = st.luck.rivals;
    this.character = characterOf(skill, st.stage.options.rules, st.stage.rulesVersion);
    this.remarks = {
      freeSpinWon: `${name} WINS A FREE SPIN!`,
      turnKept: `${name}'S TURN GOES ON`,
      solving: [`${name} TYPES`, 'THE MISSING LETTERS'],
      bonusWon: `${name} WINS ${dollars(BONUS.prize)}!`,
      jackpotWon: () => `${name} WINS THE JACKPOT!`,
      banked: (amount) => `${name} BANKS ${amount}`,
    };
  }

  *chooseAction(round: RoundInPlay, can: Possible): Script<TurnAction> {
    const action = chooseAction(
      this.sight(round),
      can,
      this.character,
      this.share(round),
      this.luck,
    );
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
  *typeKey({ puzzle, board }: RoundInPlay): Script<Action> {
    yield pause(TYPING_TICKS);
    return typingOf(puzzle.plain.charAt(board.indexOf(ASKED)));
  }

  pickBonusLetter(round: RoundInPlay, kind: LetterKind): Script<string> {
    return this.callLetter(round, kind);
  }

  /** A stumped rival gives up, so that nobody has to watch the whole countdown. */
  *beatTheClock(round: RoundInPlay): Script<Action> {
    const { st, player } = this;
    st.tell(`${player.name} IS THINKING...`);
    yield pause(THINKING_TICKS);
    if (isStumped(this.share(round), this.luck)) {
      st.tell(`${player.name} GIVES UP`);
      yield pause(READING_TICKS);
      return TIMEOUT;
    }
    st.tell(`${player.name} HAS IT!`);
    return yield* this.typeKey(round);
  }

  private *press(control: string, deed: string, ticks: number): Script {
    const { st } = this;
    st.instruct(`${this.player.name} ${deed}`);
    st.stage.play(KEY_CLICK);
    st.pressed = control;
    yield pause(ticks);
    st.pressed = null;
  }

  private sight({ isDeciding, board, called, players }: RoundInPlay): Sight {
    const { roundScore, total } = this.player;
    const others = players.filter((each) => each !== this.player).map((each) => each.total);
    return {
      isDeciding,
      board: plainLetters(board),
      called,
      roundScore,
      prize: this.st.rulebook.prize(roundScore, board.split(HIDDEN).length - 1),
      behind: Math.max(...others) - total,
    };
  }

  private share(round: RoundInPlay): number {
    if (this.puzzle?.round !== round)
      this.puzzle = { round, share: drawShare(this.character, this.luck) };
    return this.puzzle.share;
  }
}
