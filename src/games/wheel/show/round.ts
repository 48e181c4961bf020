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
  type LetterKind,
  type RoundName,
} from '../rules.ts';
import * as sounds from '../sounds.ts';
import { takeAnswer } from './answers.ts';
import { READING_TICKS, reveal, sayPuzzle } from './board.ts';
import {
  currentContestant,
  currentPlayer,
  hiddenSquares,
  newRound,
  recap,
  seatFrom,
  showAnswer,
  type Contest,
  type Round,
} from './contest.ts';
import { anyKey, either, YES_OR_NO } from './controls.ts';
import { playScreen, solveScreen } from './screens.ts';
import { spinAtRandom, spinByTouch } from './spin.ts';

type Outcome = 'goes on' | 'turn lost' | 'round over';

/**
 * It returns with the answer on the board. `played` counts the rounds before it, since each starts
 * one player further on.
 */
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

  for (let isOver = false; !isOver;) {
    const outcome = yield* takeTurn(contest, round);
    isOver = (outcome === 'turn lost' ? yield* loseTurn(contest, round) : outcome) === 'round over';
  }
  st.stage.say(round.puzzle.text);
}

function* takeTurn(contest: Contest, round: Round): Script<Outcome> {
  const hides = (kind: LetterKind): boolean =>
    hiddenSquares(round, (letter) => kindOf(letter) === kind).length > 0;
  const can = { spin: hides('consonant'), buy: hides('vowel') };
  const action = yield* currentContestant(contest).chooseAction(round, can);
  if (action === 'solve') return yield* solve(contest, round);
  if (action === 'reveal') return giveUp(contest, round, 'HERE IS THE ANSWER');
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
      yield* announce(contest, remarks.freeSpinWon, sounds.FREE_SPIN, 'won a free spin');
      return 'goes on';
    case '$$$$':
      player.roundScore += contest.jackpot;
      round.jackpot = null;
      yield* announce(
        contest,
        remarks.jackpotWon(dollars(contest.jackpot)),
        sounds.JACKPOT,
        'won the jackpot',
      );
      round.segments[contest.wheel] = AFTER_JACKPOT;
      return 'goes on';
    case 'BKPT':
      player.roundScore = 0;
      contest.st.stage.mark('loss', `${player.name} is bankrupt`);
      yield* announce(contest, `${player.name} IS BANKRUPT!`, sounds.BANKRUPT, 'went bankrupt');
      return 'turn lost';
    case 'LOSE':
      yield* announce(contest, `${player.name} LOSES A TURN`, sounds.BUZZER, 'lost a turn');
      return 'turn lost';
    default:
      contest.st.tell(`FOR ${dollars(segment)} A LETTER,`);
      return yield* callLetter(contest, round, 'consonant', segment);
  }
}

function* buyVowel(contest: Contest, round: Round): Script<Outcome> {
  const player = currentPlayer(contest);
  if (player.roundScore < VOWEL_PRICE) {
    yield* announce(
      contest,
      `YOU NEED ${dollars(VOWEL_PRICE)} FOR A VOWEL`,
      sounds.OOPS,
      'had too little for a vowel',
    );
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
    yield* announce(
      contest,
      `${letter} WAS CALLED BEFORE!`,
      sounds.BUZZER,
      `called ${letter} again`,
    );
    return 'turn lost';
  }
  round.called += letter;
  const squares = hiddenSquares(round, (hidden) => hidden === letter);
  if (squares.length === 0) {
    yield* announce(contest, `SORRY, THERE IS NO ${letter}`, sounds.BUZZER, `found no ${letter}`);
    return 'turn lost';
  }
  const found = squares.length === 1 ? `ONE ${letter}` : `${squares.length} ${letter}'S`;
  st.tell(worth > 0 ? `${found} FOR ${dollars(worth * squares.length)}` : `YES, ${found}`);
  recap(
    contest,
    `${worth > 0 ? 'found' : 'bought'} ${found.replace('ONE', 'one').replace("'S", '’s')}`,
  );
  yield* reveal(st, round, squares, () => (currentPlayer(contest).roundScore += worth));
  return 'goes on';
}

function* solve(contest: Contest, round: Round): Script<Outcome> {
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
    recap(contest, `solved it for ${dollars(prize)}`);
    return 'round over';
  }
  round.wrongAnswers += 1;
  yield* announce(contest, 'SORRY, THAT IS WRONG', sounds.BUZZER, 'answered wrongly');
  if (round.wrongAnswers < st.rulebook.wrongAnswersToReveal) return 'turn lost';

  st.instruct('REVEAL IT? NOBODY SCORES.');
  if (!(yield* either(st, YES_OR_NO, PLAY.answers))) return 'turn lost';
  return giveUp(contest, round, 'HERE IS THE ANSWER');
}

function prizeFor(contest: Contest, round: Round): number {
  if (round.name === 'tiebreaker' && cannotScore(contest)) return TIEBREAKER_PRIZE;
  return contest.st.rulebook.prize(currentPlayer(contest).roundScore, hiddenSquares(round).length);
}

function giveUp({ st }: Contest, round: Round, words: string): Outcome {
  showAnswer(round);
  st.stage.play(sounds.CONDOLENCES);
  st.tell(words);
  return 'round over';
}

function cannotScore({ st, pack }: Contest): boolean {
  const puzzles = [...pack.puzzles.values()];
  return st.stage.rulesVersion >= 2 && !puzzles.some(({ plain }) => /(?![AEIOU])[A-Z]/.test(plain));
}

function* loseTurn(contest: Contest, round: Round): Script<Outcome> {
  const contestant = currentContestant(contest);
  const { player, remarks } = contestant;
  if (player.freeSpins > 0 && (yield* contestant.useFreeSpin(round))) {
    player.freeSpins -= 1;
    contest.st.tell(remarks.turnKept);
    recap(contest, 'used a free spin');
    return 'goes on';
  }
  contest.turn = seatFrom(contest.turn + 1, round);
  if (round.lives === null) return 'goes on';
  round.lives -= 1;
  contest.st.stage.say(`Lives left: ${round.lives}`);
  if (round.lives > 0) return 'goes on';
  player.roundScore = 0;
  return giveUp(contest, round, 'THAT WAS YOUR LAST LIFE');
}

function* announce(contest: Contest, result: string, sound: Sound, deed: string): Script {
  contest.st.stage.play(sound);
  contest.st.tell(result);
  recap(contest, deed);
  yield pause(READING_TICKS);
}
