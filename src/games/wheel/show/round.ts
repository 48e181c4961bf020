/** A round: spinning, calling letters and buying vowels. */
import { at } from '../../../engine/lists.ts';
import type { Script } from '../../../engine/script.ts';
import { MESSAGE_LENGTH } from '../picture/layout.ts';
import { AFTER_JACKPOT, dollars, kindOf, VOWEL_PRICE } from '../rules.ts';
import type { LetterKind, RoundName } from '../rules.ts';
import * as sounds from '../sounds.ts';
import { reveal, sayPuzzle } from './board.ts';
import {
  currentContestant,
  currentPlayer,
  hiddenSquares,
  newRound,
  note,
  seatFrom,
  type Contest,
  type Round,
} from './contest.ts';
import { announce, confirmEnd, giveUp, type Outcome } from './outcome.ts';
import { playScreen } from './screens.ts';
import { solve } from './solve.ts';
import { spinAtRandom, spinByTouch } from './spin.ts';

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
  if (action === 'reveal') return giveUp(contest, round);
  if (action === 'end') return (yield* confirmEnd(contest)) ? giveUp(contest, round) : 'goes on';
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
      note(contest, 'won a free spin');
      yield* announce(contest, remarks.freeSpinWon, sounds.FREE_SPIN);
      return 'goes on';
    case '$$$$':
      player.roundScore += contest.jackpot;
      round.jackpot = null;
      note(contest, 'won the jackpot');
      yield* announce(contest, remarks.jackpotWon(dollars(contest.jackpot)), sounds.JACKPOT);
      round.segments[contest.wheel] = AFTER_JACKPOT;
      return 'goes on';
    case 'BKPT':
      player.roundScore = 0;
      contest.st.stage.mark('loss', `${player.name} is bankrupt`);
      note(contest, 'went bankrupt');
      yield* announce(contest, `${player.name} IS BANKRUPT!`, sounds.BANKRUPT);
      return 'turn lost';
    case 'LOSE':
      note(contest, 'lost a turn');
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
    note(contest, `called ${letter} again`, 'missed');
    yield* announce(contest, `${letter} WAS CALLED BEFORE!`, sounds.BUZZER);
    return 'turn lost';
  }
  round.called += letter;
  const squares = hiddenSquares(round, (hidden) => hidden === letter);
  if (squares.length === 0) {
    note(contest, `found no ${letter}`, 'missed');
    yield* announce(contest, `SORRY, THERE IS NO ${letter}`, sounds.BUZZER);
    return 'turn lost';
  }
  const found = squares.length === 1 ? `ONE ${letter}` : `${squares.length} ${letter}'S`;
  st.tell(worth > 0 ? `${found} FOR ${dollars(worth * squares.length)}` : `YES, ${found}`);
  const deed = kind === 'vowel' ? 'bought' : 'found';
  note(
    contest,
    `${deed} ${squares.length === 1 ? `one ${letter}` : `${squares.length} ${letter}’s`}`,
    deed,
  );
  yield* reveal(st, round, squares, () => (currentPlayer(contest).roundScore += worth));
  return 'goes on';
}

function* loseTurn(contest: Contest, round: Round): Script<Outcome> {
  const contestant = currentContestant(contest);
  const { player, remarks } = contestant;
  if (player.freeSpins > 0 && (yield* contestant.useFreeSpin(round))) {
    player.freeSpins -= 1;
    contest.st.tell(remarks.turnKept);
    note(contest, 'used a free spin');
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
