/** A round: spinning, calling letters, buying vowels and solving. */
import type { Sound } from '../../../audio/sound.ts';
import { at } from '../../../engine/lists.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { MESSAGE_LENGTH, PLAY } from '../picture/layout.ts';
import {
  AFTER_JACKPOT,
  dollars,
  kindOf,
  TIEBREAKER_PRIZE,
  VOWEL_PRICE,
  WRONG_ANSWERS_TO_REVEAL,
  type LetterKind,
  type RoundName,
} from '../rules.ts';
import * as sounds from '../sounds.ts';
import { READING_TICKS, reveal, sayPuzzle, typeSolution } from './board.ts';
import {
  currentContestant,
  currentPlayer,
  hiddenSquares,
  newRound,
  seatFrom,
  showAnswer,
  type Contest,
  type Round,
} from './contest.ts';
import { anyKey, either, YES_OR_NO } from './controls.ts';
import { playScreen, solveScreen } from './screens.ts';
import { spinAtRandom, spinByTouch } from './spin.ts';

type Outcome = 'goes on' | 'turn lost' | 'round over';

/** `played` counts the rounds before it, since each starts one player further on. */
export function* playRound(
  contest: Contest,
  name: RoundName,
  seats: readonly number[],
  played: number,
): Script {
  const { st, players } = contest;
  const round = newRound(contest, name, seats);
  contest.turn = seatFrom((contest.firstPlayer + played) % players.length, round);
  st.show(playScreen(contest, round));
  st.stage.play(sounds.NEW_PUZZLE);
  st.stage.mark('round', name === 'tiebreaker' ? 'Tiebreaker' : `Round ${name}`);
  const { category } = round.puzzle;
  const heading = name === 'tiebreaker' ? 'TIEBREAKER' : `ROUND ${name}`;
  const fits = category !== '' && `${heading}: ${category}`.length <= MESSAGE_LENGTH;
  st.tell(fits ? `${heading}: ${category}` : heading);
  if (!fits) st.stage.say(category);
  sayPuzzle(st, round);

  for (;;) {
    const outcome = yield* takeTurn(contest, round);
    if (outcome === 'round over') break;
    if (outcome === 'turn lost') yield* loseTurn(contest, round);
  }
  st.stage.say(round.puzzle.text);
  yield pause(READING_TICKS);
  st.instruct('PRESS ANY KEY');
  yield anyKey();
}

function* takeTurn(contest: Contest, round: Round): Script<Outcome> {
  const hides = (kind: LetterKind): boolean =>
    hiddenSquares(round, (letter) => kindOf(letter) === kind).length > 0;
  const can = { spin: hides('consonant'), buy: hides('vowel') };
  const action = yield* currentContestant(contest).chooseAction(round, can);
  if (action === 'solve') return yield* solve(contest, round);
  if (action === 'buy-vowel') return yield* buyVowel(contest, round);
  yield* action === 'touch' ? spinByTouch(contest, round) : spinAtRandom(contest, round);
  return yield* land(contest, round);
}

function* land(contest: Contest, round: Round): Script<Outcome> {
  const { player, remarks } = currentContestant(contest);
  const segment = at(round.segments, contest.wheel);
  switch (segment) {
    case 'FREE':
      player.freeSpins += 1;
      yield* announce(contest, remarks.freeSpinWon, sounds.FREE_SPIN);
      return 'goes on';
    case '$$$$':
      player.roundScore += contest.jackpot;
      round.jackpot = null;
      yield* announce(contest, remarks.jackpotWon(dollars(contest.jackpot)), sounds.JACKPOT);
      round.segments[contest.wheel] = AFTER_JACKPOT;
      return 'goes on';
    case 'BKPT':
      player.roundScore = 0;
      contest.st.stage.mark('loss', `${player.name} is bankrupt`);
      yield* announce(contest, `${player.name} IS BANKRUPT!`, sounds.BANKRUPT);
      return 'turn lost';
    case 'LOSE':
      yield* announce(contest, `${player.name} LOSES A TURN`, sounds.BUZZER);
      return 'turn lost';
    default:
      contest.st.tell(`FOR ${dollars(segment)} A LETTER,`);
      return yield* callLetter(contest, round, 'consonant', segment);
  }
}

function* buyVowel(contest: Contest, round: Round): Script<Outcome> {
  const player = currentPlayer(contest);
  if (player.roundScore < VOWEL_PRICE) {
    yield* announce(contest, `YOU NEED ${dollars(VOWEL_PRICE)} FOR A VOWEL`, sounds.OOPS);
    return 'goes on';
  }
  player.roundScore -= VOWEL_PRICE;
  contest.st.tell(`THAT COSTS ${dollars(VOWEL_PRICE)}.`);
  return yield* callLetter(contest, round, 'vowel', 0);
}

function* callLetter(
  contest: Contest,
  round: Round,
  kind: LetterKind,
  worth: number,
): Script<Outcome> {
  const { st } = contest;
  const letter = yield* currentContestant(contest).callLetter(round, kind);
  if (round.called.includes(letter)) {
    yield* announce(contest, `${letter} WAS CALLED BEFORE!`, sounds.BUZZER);
    return 'turn lost';
  }
  round.called += letter;
  const squares = hiddenSquares(round, (hidden) => hidden === letter);
  if (squares.length === 0) {
    yield* announce(contest, `SORRY, THERE IS NO ${letter}`, sounds.BUZZER);
    return 'turn lost';
  }
  const found = squares.length === 1 ? `ONE ${letter}` : `${squares.length} ${letter}'S`;
  st.tell(worth > 0 ? `${found} FOR ${dollars(worth * squares.length)}` : `YES, ${found}`);
  yield* reveal(st, round, squares, () => (currentPlayer(contest).roundScore += worth));
  return 'goes on';
}

function* solve(contest: Contest, round: Round): Script<Outcome> {
  const { st } = contest;
  const { player, remarks } = currentContestant(contest);
  const before = round.board;
  st.show(solveScreen(contest, round));
  st.tell(remarks.solving, 'THE MISSING LETTERS');
  const right = yield* typeSolution(contest, round);
  st.show(playScreen(contest, round));

  if (right) {
    showAnswer(round);
    if (round.name === 'tiebreaker' && cannotScore(contest)) player.roundScore = TIEBREAKER_PRIZE;
    player.total += player.roundScore;
    round.solvedAt = st.stage.now();
    st.stage.play(sounds.SOLVED);
    st.stage.mark('win', `${player.name} solves it`);
    st.tell(remarks.banked(dollars(player.roundScore)));
    return 'round over';
  }
  round.board = before;
  round.wrongAnswers += 1;
  yield* announce(contest, 'SORRY, THAT IS WRONG', sounds.BUZZER);
  if (round.wrongAnswers < WRONG_ANSWERS_TO_REVEAL) return 'turn lost';

  st.instruct('REVEAL IT? NOBODY SCORES.');
  if (!(yield* either(st, YES_OR_NO, PLAY.answers))) return 'turn lost';
  showAnswer(round);
  st.stage.play(sounds.CONDOLENCES);
  st.tell('HERE IS THE ANSWER');
  return 'round over';
}

function cannotScore({ st, pack }: Contest): boolean {
  const puzzles = [...pack.puzzles.values()];
  return st.stage.rulesVersion >= 2 && !puzzles.some(({ plain }) => /(?![AEIOU])[A-Z]/.test(plain));
}

function* loseTurn(contest: Contest, round: Round): Script {
  const contestant = currentContestant(contest);
  const { player, remarks } = contestant;
  if (player.freeSpins > 0 && (yield* contestant.useFreeSpin(round))) {
    player.freeSpins -= 1;
    contest.st.tell(remarks.turnKept);
    return;
  }
  contest.turn = seatFrom(contest.turn + 1, round);
}

function* announce({ st }: Contest, result: string, sound: Sound): Script {
  st.stage.play(sound);
  st.tell(result);
  yield pause(READING_TICKS);
}
