import { pause, prompt, type Script } from '../../../engine/script.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { textOf } from '../../../puzzles/puzzle.ts';
import { STAGE } from '../picture/layout.ts';
import { BONUS, dollars } from '../rules.ts';
import * as sounds from '../sounds.ts';
import type { St } from '../st.ts';
import { nextLetter, READING_TICKS, reveal, typeSolution } from './board.ts';
import {
  currentPlayer,
  hiddenSquares,
  newRound,
  showAnswer,
  type Contest,
  type Round,
} from './contest.ts';
import { chooseLetter, letterControls } from './controls.ts';
import { bonusScreen } from './screens.ts';

const AGAINST_THE_CLOCK = prompt([], { typing: LETTERS, timeout: BONUS.ticks, realTime: true });

/** It returns at the verdict, with the answer on the board. */
export function* playBonusRound(contest: Contest): Script {
  const { st } = contest;
  const player = currentPlayer(contest);
  const round = newRound(contest, 'bonus', [contest.turn]);
  st.show(bonusScreen(contest, round));
  st.stage.play(sounds.THEME);
  st.stage.mark('round', 'Bonus round');
  st.tell(`${player.name}, FOR ${dollars(BONUS.prize)}:`);

  for (let left = BONUS.consonants; left >= 0; left--) {
    const kind = left > 0 ? 'consonant' : 'vowel';
    st.instruct(left > 1 ? `PICK ${left} CONSONANTS` : `PICK 1 ${kind.toUpperCase()}`);
    round.called += yield* chooseLetter(st, letterControls(STAGE.letters, kind, round.called));
  }
  const found = hiddenSquares(round, (letter) => round.called.includes(letter));
  st.tell(found.length > 0 ? "LET'S SEE THOSE LETTERS" : 'NONE OF THOSE IS THERE!');
  yield* reveal(st, round, found);
  yield pause(READING_TICKS / 2);

  const right = yield* typeSolution(st, round, () => countDown(st, round));
  showAnswer(round);
  if (right) {
    player.total += BONUS.prize;
    round.solvedAt = st.stage.now();
    st.stage.mark('win', `${player.name} wins the bonus`);
  }
  st.stage.play(right ? sounds.FANFARE : sounds.CONDOLENCES);
  st.tell(right ? `YOU WIN ${dollars(BONUS.prize)}!` : 'SO SORRY! HERE IT IS.');
  st.stage.say(textOf(round.puzzle));
}

function* countDown(st: St, round: Round): Script<string | undefined> {
  const { stage } = st;
  st.tell('15 SECONDS TO START: TYPE', 'ONLY THE MISSING LETTERS');
  round.countdown = { since: stage.now(), stoppedAt: null };
  stage.play(sounds.COUNTDOWN);
  const letter = yield* nextLetter(AGAINST_THE_CLOCK);
  stage.stop(sounds.COUNTDOWN);
  round.countdown.stoppedAt = stage.now();
  if (letter !== undefined) st.tell('THE CLOCK HAS STOPPED.', 'TAKE CARE: NO BACKSPACE!');
  return letter;
}
