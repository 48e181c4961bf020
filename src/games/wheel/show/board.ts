/** What the rounds and the bonus round both do to the puzzle board. */
import { typedKey } from '../../../engine/controls.ts';
import { pause, prompt, type Prompt, type Script } from '../../../engine/script.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { KEY_CLICK } from '../../../machines/atari-st/sounds.ts';
import { ASKED } from '../rules.ts';
import { CHIME } from '../sounds.ts';
import type { St } from '../st.ts';
import { hiddenSquares, type Round } from './contest.ts';

/** Long enough to read a message. */
export const READING_TICKS = 70;

export const TURNING_TICKS = 12;
const LIGHTING_TICKS = 16;

const NEXT_LETTER = prompt([], { typing: LETTERS });

/** Lights the squares one by one, and then turns them. */
export function* reveal(
  st: St,
  round: Round,
  squares: readonly number[],
  onTurn?: () => void,
): Script {
  for (const square of squares) {
    round.lit.push(square);
    st.stage.play(CHIME);
    yield pause(LIGHTING_TICKS);
  }
  for (const square of squares) {
    round.lit.shift();
    round.board[square] = round.puzzle.squares.charAt(square);
    round.turned = { square, at: st.stage.now() };
    onTurn?.();
    yield pause(TURNING_TICKS);
  }
}

/**
 * Takes one letter for each hidden square, with no way back, and returns whether all were right.
 * `first` may wait for the first in a way of its own, and return nothing if it never came.
 */
export function* typeSolution(
  st: St,
  round: Round,
  first: () => Script<string | undefined> = nextLetter,
): Script<boolean> {
  let ask = first;
  for (const square of hiddenSquares(round)) {
    round.board[square] = ASKED;
    const letter = yield* ask();
    if (letter === undefined) return false;
    round.board[square] = letter;
    st.stage.play(KEY_CLICK);
    ask = nextLetter;
  }
  return round.board.join('') === round.puzzle.squares;
}

export function* nextLetter(request: Prompt = NEXT_LETTER): Script<string | undefined> {
  return typedKey(yield request);
}
