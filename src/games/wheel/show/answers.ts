/** The two ways of giving an answer. Each leaves what was typed on the board. */
import { typedKey, type Action } from '../../../engine/controls.ts';
import type { Script } from '../../../engine/script.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { SQUARES } from '../../../puzzles/puzzle.ts';
import { ASKED, HIDDEN } from '../rules.ts';
import { currentContestant, hiddenSquares, showSquare } from './contest.ts';
import type { Contest, Round } from './contest.ts';
import type { PackPuzzle } from './pack.ts';
import type { Rulebook, Verdict } from './rulebook.ts';
import { spells, withoutNamesOfSigns } from './signs.ts';

/** Waits for one of these keys, for a verdict or for the clock. */
export type Ask = (typing: readonly string[]) => Script<Action>;

interface Answer {
  verdict: Verdict;
  typed?: string;
}

/** Room for a full board, and a space after each row. */
const LONGEST_LINE = SQUARES + 8;

const LETTER = /\p{Lu}/gu;

const METHODS = { 'square by square': squareBySquare, 'as a line': asALine };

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
  const isShown = hiddenSquares(round).length === 0;
  const { verdict, typed = '' }: Answer = isShown
    ? { verdict: 'right' }
    : yield* METHODS[contestant.answers](contest, round, ask);
  if (contestant.isPerson && verdict === 'right') round.word.solved = true;
  if (contestant.isPerson && verdict === 'wrong' && typed !== '') round.word.wrong.push(typed);
  return verdict;
}

/** One letter for each hidden square, with no way back. */
function* squareBySquare({ st }: Contest, round: Round, ask: Ask): Script<Answer> {
  for (const square of hiddenSquares(round)) {
    showSquare(round, square, ASKED);
    const action = yield* ask(LETTERS);
    const letter = typedKey(action);
    if (letter === undefined) return { verdict: verdictOf(action) };
    showSquare(round, square, letter);
    st.stage.play(KEY_CLICK);
  }
  const { board, puzzle } = round;
  const filled = Array.from(board.replaceAll(' ', ''));
  return {
    verdict: plainLetters(board) === puzzle.plain ? 'right' : 'wrong',
    typed: puzzle.text.replace(/\S/g, () => filled.shift() ?? ''),
  };
}

/** The whole puzzle or only its hidden letters, with Backspace, and then Return. */
function* asALine({ st, pack }: Contest, round: Round, ask: Ask): Script<Answer> {
  const { needsAccents, takesNamesOfSigns } = st.rulebook;
  const { board, puzzle } = round;
  const hidden = hiddenSquares(round);
  const all = [...puzzle.plain.matchAll(/[A-Z]/g)].map(({ index }) => index);
  // Only the board's own marks are offered, to keep a phone's keys few.
  const marks = [...new Set(board.match(/[^\p{Lu}_ ]/gu))];
  // The whole list's accents are offered, so that the keys tell nothing of this puzzle.
  const keys = [...LETTERS, ...(needsAccents ? pack.accented : []), ' ', ...marks];
  let line = '';
  for (;;) {
    const letters = lettersIn(takesNamesOfSigns ? withoutNamesOfSigns(line, board) : line);
    const squares = meansWhole(letters, all, plainLetters(board)) ? all : hidden;
    round.board = board;
    round.pencilled = squares.slice(0, letters.length).filter((each) => hidden.includes(each));
    for (const square of round.pencilled)
      showSquare(round, square, letters[squares.indexOf(square)] ?? HIDDEN);
    const [next] = hiddenSquares(round);
    if (next !== undefined) showSquare(round, next, ASKED);
    st.input = line;

    const characters = line.length < LONGEST_LINE ? keys : [];
    const action = yield* ask([...characters, 'Backspace', 'Enter']);
    const key = typedKey(action);
    // Return with nothing typed is a slip, and costs no turn.
    if (key === 'Enter' && lettersIn(line).length === 0) continue;
    if (key === undefined || key === 'Enter') {
      [st.input, round.pencilled] = [null, []];
      const typed = line.trim();
      if (key === undefined) return { verdict: verdictOf(action), typed };
      return { verdict: isRight(line, puzzle, board, st.rulebook) ? 'right' : 'wrong', typed };
    }
    st.stage.play(KEY_CLICK);
    line = key === 'Backspace' ? line.slice(0, -1) : line + key;
    st.stage.say(line || 'Empty');
  }
}

function isRight(line: string, puzzle: PackPuzzle, board: string, rulebook: Rulebook): boolean {
  const whole = rulebook.needsAccents ? puzzle.squares : puzzle.plain;
  const missing = whole.replace(LETTER, (letter, square: number) =>
    board[square] === HIDDEN ? letter : ' ',
  );
  const typed = lettersIn(line).join('');
  return [whole, missing].some((wanted) =>
    rulebook.takesNamesOfSigns ? spells(typed, wanted) : typed === lettersIn(wanted).join(''),
  );
}

function lettersIn(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** By whether the letters that fall on squares already showing mostly agree with them. */
function meansWhole(letters: readonly string[], all: readonly number[], board: string): boolean {
  const showing = all.slice(0, letters.length).map((square) => board[square]);
  const agreeing = showing.filter(
    (shown, index) => shown === plainLetters(letters[index] ?? ''),
  ).length;
  const compared = showing.filter((shown) => shown !== HIDDEN).length;
  const hidden = all.filter((square) => board[square] === HIDDEN).length;
  return letters.length > hidden || agreeing * 2 >= compared;
}

/** Running out of time is wrong. */
function verdictOf(action: Action): Verdict {
  return action === 'right' || action === 'cancel' ? action : 'wrong';
}
