/** An attempt at the answer, and what it banks. */
import type { Script } from '../../../engine/script.ts';
import { PLAY } from '../picture/layout.ts';
import { dollars, TIEBREAKER_PRIZE } from '../rules.ts';
import * as sounds from '../sounds.ts';
import { takeAnswer } from './answers.ts';
import { currentContestant, currentPlayer, hiddenSquares, note, showAnswer } from './contest.ts';
import type { Contest, Round } from './contest.ts';
import { either, YES_OR_NO } from './controls.ts';
import { announce, giveUp, type Outcome } from './outcome.ts';
import { playScreen, solveScreen } from './screens.ts';

export function* solve(contest: Contest, round: Round): Script<Outcome> {
  const { st } = contest;
  const { player, remarks } = currentContestant(contest);
  const before = round.board;
  const prize = prizeFor(contest, round);
  st.show(solveScreen(contest, round, prize));
  st.tell(...remarks.solving);
  const verdict = yield* takeAnswer(contest, round);
  round.board = before;
  st.show(playScreen(contest, round));

  if (verdict === 'cancel') {
    st.tell('NO HARM DONE');
    return 'goes on';
  }
  if (verdict === 'right') {
    showAnswer(round);
    player.roundScore = prize;
    player.total += prize;
    round.solvedAt = st.stage.now();
    st.stage.play(sounds.SOLVED);
    st.stage.mark('win', `${player.name} solves it`);
    st.tell(remarks.banked(dollars(prize)));
    note(contest, `solved it for ${dollars(prize)}`, 'solved');
    return 'round over';
  }
  round.wrongAnswers += 1;
  note(contest, 'answered wrongly', 'missed');
  yield* announce(contest, 'SORRY, THAT IS WRONG', sounds.BUZZER);
  if (round.wrongAnswers < st.rulebook.wrongAnswersToReveal) return 'turn lost';

  st.instruct('REVEAL IT? NOBODY SCORES.');
  if (!(yield* either(st, YES_OR_NO, PLAY.answers))) return 'turn lost';
  return giveUp(contest, round);
}

function prizeFor(contest: Contest, round: Round): number {
  const { rulebook } = contest.st;
  const prize = rulebook.prize(currentPlayer(contest).roundScore, hiddenSquares(round).length);
  if (round.name !== 'tiebreaker') return prize;
  const isFixed = cannotScore(contest) || (prize === 0 && rulebook.paysForTiebreaker);
  return isFixed ? TIEBREAKER_PRIZE : prize;
}

function cannotScore({ st, pack }: Contest): boolean {
  const puzzles = [...pack.puzzles.values()];
  return st.stage.rulesVersion >= 2 && !puzzles.some(({ plain }) => /(?![AEIOU])[A-Z]/.test(plain));
}
