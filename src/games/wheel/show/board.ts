/** What the rounds and the bonus round both do to the puzzle board. */
import { pause, type Script } from '../../../engine/script.ts';
import { CHIME } from '../sounds.ts';
import type { St } from '../st.ts';
import { boardInWords } from '../words.ts';
import { showSquare, type Round } from './contest.ts';

/** Long enough to read a message. */
export const READING_TICKS = 70;

export const TURNING_TICKS = 12;
const LIGHTING_TICKS = 16;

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
    showSquare(round, square, round.puzzle.squares.charAt(square));
    round.turned = { square, at: st.stage.now() };
    onTurn?.();
    yield pause(TURNING_TICKS);
  }
  sayBoard(st, round);
}

export function sayBoard({ stage }: St, { board, puzzle }: Round): void {
  stage.say(() => boardInWords(board, puzzle.runOn).join(' '));
}

export function sayPuzzle(st: St, round: Round): void {
  if (round.puzzle.clue !== null) st.stage.say(`Clue: ${round.puzzle.clue}`);
  sayBoard(st, round);
}
