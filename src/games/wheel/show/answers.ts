/** The two ways of giving an answer. Each leaves what was typed on the board. */
import { typedKey, type Action } from '../../../engine/controls.ts';
import type { Script } from '../../../engine/script.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { isLetter, SQUARES } from '../../../puzzles/puzzle.ts';
import { ASKED, HIDDEN } from '../rules.ts';
import type { St } from '../st.ts';
import { currentContestant, hiddenSquares, showSquare } from './contest.ts';
import type { Contest, Round } from './contest.ts';
import type { Verdict } from './rulebook.ts';

/** Waits for one of these keys, for a verdict or for the clock. */
export type Ask = (typing: readonly string[]) => Script<Action>;

/** Room for a full board, and a space after each row. */
const LONGEST_LINE = SQUARES + 8;
const LINE_KEYS = [...LETTERS, ' '];

const WAYS = { 'square by square': squareBySquare, 'as a line': asALine };

/** `first` may wait for the first key in a way of its own. */
export function* takeAnswer(contest: Contest, round: Round, first?: Ask): Script<Verdict> {
  const contestant = currentContestant(contest);
  const later: Ask = (typing) => contestant.typeKey(round, typing);
  let next = first ?? later;
  const ask: Ask = (typing) => {
    const asking = next(typing);
    next = later;
    return asking;
  };
  if (hiddenSquares(round).length === 0) return 'right';
  return yield* WAYS[contestant.answers](contest.st, round, ask);
}

/** One letter for each hidden square, with no way back. */
function* squareBySquare(st: St, round: Round, ask: Ask): Script<Verdict> {
  for (const square of hiddenSquares(round)) {
    showSquare(round, square, ASKED);
    const action = yield* ask(LETTERS);
    const letter = typedKey(action);
    if (letter === undefined) return verdictOf(action);
    showSquare(round, square, letter);
    st.stage.play(KEY_CLICK);
  }
  return plainLetters(round.board) === round.puzzle.plain ? 'right' : 'wrong';
}

/** The whole puzzle or only its hidden letters, with Backspace, and then Return. */
function* asALine(st: St, round: Round, ask: Ask): Script<Verdict> {
  const { board, puzzle } = round;
  const hidden = hiddenSquares(round);
  const all = [...puzzle.plain.matchAll(/[A-Z]/g)].map(({ index }) => index);
  const marks = [...new Set(board.match(/[^\p{Lu}_ ]/gu))];
  let line = '';
  for (;;) {
    const letters = Array.from(line).filter(isLetter);
    const squares = meansWhole(letters, all, plainLetters(board)) ? all : hidden;
    round.board = board;
    round.pencilled = squares.slice(0, letters.length).filter((each) => hidden.includes(each));
    for (const square of round.pencilled)
      showSquare(round, square, letters[squares.indexOf(square)] ?? HIDDEN);
    const [next] = hiddenSquares(round);
    if (next !== undefined) showSquare(round, next, ASKED);
    st.input = line;

    // Only the board's own marks are offered, to keep a phone's keys few.
    const characters = line.length < LONGEST_LINE ? [...LINE_KEYS, ...marks] : [];
    const action = yield* ask([...characters, 'Backspace', 'Enter']);
    const key = typedKey(action);
    // Return with nothing typed is a slip, and costs no turn.
    if (key === 'Enter' && letters.length === 0) continue;
    if (key === undefined || key === 'Enter') {
      [st.input, round.pencilled] = [null, []];
      const isRight = [all, hidden].some(
        (each) => each.map((square) => puzzle.plain[square]).join() === letters.join(),
      );
      return key === undefined ? verdictOf(action) : isRight ? 'right' : 'wrong';
    }
    st.stage.play(KEY_CLICK);
    line = key === 'Backspace' ? line.slice(0, -1) : line + key;
    st.stage.say(line || 'Empty');
  }
}

/** By whether the letters that fall on squares already showing mostly agree with them. */
function meansWhole(letters: readonly string[], all: readonly number[], board: string): boolean {
  const showing = all.slice(0, letters.length).map((square) => board[square]);
  const agreeing = showing.filter((shown, index) => shown === letters[index]).length;
  const compared = showing.filter((shown) => shown !== HIDDEN).length;
  const hidden = all.filter((square) => board[square] === HIDDEN).length;
  return letters.length > hidden || agreeing * 2 >= compared;
}

/** Running out of time is wrong. */
function verdictOf(action: Action): Verdict {
  return action === 'right' || action === 'cancel' ? action : 'wrong';
}
