import type { Action } from '../../../engine/controls.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { BONUS, dollars } from '../rules.ts';
import * as sounds from '../sounds.ts';
import { takeAnswer } from './answers.ts';
import { READING_TICKS, reveal, sayPuzzle } from './board.ts';
import {
  currentContestant,
  hiddenSquares,
  newRound,
  note,
  showAnswer,
  type Contest,
  type Round,
} from './contest.ts';
import { bonusScreen } from './screens.ts';

/** It returns at the verdict, with the answer on the board. */
export function* playBonusRound(contest: Contest): Script {
  const { st } = contest;
  const contestant = currentContestant(contest);
  const { player, remarks } = contestant;
  const round = newRound(contest, 'bonus', [contest.turn]);
  st.show(bonusScreen(contest, round));
  st.stage.play(sounds.THEME);
  st.stage.mark('round', 'Bonus round');
  st.stage.say(`Bonus round: ${round.puzzle.category}`);
  sayPuzzle(st, round);
  st.tell(`${player.name}, FOR ${dollars(BONUS.prize)}:`);

  while (round.called.length < BONUS.consonants)
    round.called += yield* contestant.pickBonusLetter(round, 'consonant');
  round.called += yield* contestant.pickBonusLetter(round, 'vowel');
  const found = hiddenSquares(round, (letter) => round.called.includes(letter));
  st.tell(found.length > 0 ? "LET'S SEE THOSE LETTERS" : 'NONE OF THOSE IS THERE!');
  yield* reveal(st, round, found);
  yield pause(READING_TICKS / 2);

  const verdict = yield* takeAnswer(contest, round, (keys) => countDown(contest, round, keys));
  const right = verdict === 'right';
  note(contest, right ? 'won the bonus' : 'did not win the bonus', right ? 'solved' : 'missed');
  showAnswer(round);
  if (right) {
    player.total += BONUS.prize;
    round.solvedAt = st.stage.now();
    st.stage.mark('win', `${player.name} wins the bonus`);
  }
  st.stage.play(right ? sounds.FANFARE : sounds.CONDOLENCES);
  st.tell(right ? remarks.bonusWon : 'SO SORRY! HERE IT IS.');
  st.stage.say(round.puzzle.text);
}

function* countDown(contest: Contest, round: Round, typing: readonly string[]): Script<Action> {
  const { stage } = contest.st;
  round.countdown = { since: stage.now(), stoppedAt: null };
  stage.play(sounds.COUNTDOWN);
  const action = yield* currentContestant(contest).beatTheClock(round, typing);
  stage.stop(sounds.COUNTDOWN);
  round.countdown.stoppedAt = stage.now();
  return action;
}
