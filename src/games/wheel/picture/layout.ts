/** Where things are on the game's screens. */
import { area, type Area, type Point } from '../../../framebuffer/area.ts';

/** The characters that fit on a line of the message box. */
export const MESSAGE_LENGTH = 25;

export const PLAY = {
  round: area(2, 2, 106, 14),
  scores: area(2, 18, 106, 36),
  totals: area(2, 56, 106, 36),
  /** In place of those two, for more than three. */
  teams: area(2, 18, 106, 74),
  reveal: area(1, 186, 43, 13),
  end: area(66, 186, 43, 13),
  player: area(15, 94, 80, 13),
  board: { x: 111, y: 21 },
  /** With a clue, the board moves up over the logo. */
  clued: { board: { x: 111, y: 0 }, card: area(111, 72, 207, 48) },
  jackpot: area(147, 108, 136, 11),
  message: area(111, 121, 207, 25),
  solve: area(111, 147, 56, 22),
  spin: area(169, 147, 46, 22),
  vowel: area(217, 147, 54, 22),
  answers: [area(111, 147, 79, 22), area(192, 147, 79, 22)],
  letters: { x: 111, y: 171 },
  touch: area(273, 147, 45, 51),
} as const;

/** The screens that are set on the stage, between the curtains. */
export const STAGE = {
  board: { x: 56, y: 26 },
  clued: { board: { x: 56, y: 0 }, card: area(8, 73, 304, 41) },
  /** Under the board. */
  advice: area(56, 115, 208, 25),
  letters: { x: 80, y: 143 },
  message: area(56, 146, 208, 25),
  verdicts: [area(50, 179, 70, 19), area(125, 179, 70, 19), area(200, 179, 70, 19)],
  bonusVerdicts: [area(42, 176, 66, 20), area(212, 176, 66, 20)],
  answers: [answerArea(0, 2), answerArea(1, 2)],
} as const;

/** One of a row of buttons under the stage's message. */
export function answerArea(index: number, count: number): Area {
  const pitch = count > 2 ? 35 : 98;
  const gap = count > 2 ? 3 : 8;
  return area(160 + (index - count / 2) * pitch + (gap >> 1), 174, pitch - gap, 22);
}

const LETTERS_A_ROW = 13;
const LETTER_PITCH = 12;

export function letterArea(board: Point, index: number): Area {
  const [column, row] = [index % LETTERS_A_ROW, Math.floor(index / LETTERS_A_ROW)];
  return area(
    board.x + 2 + column * LETTER_PITCH,
    board.y + 2 + row * LETTER_PITCH,
    LETTER_PITCH,
    LETTER_PITCH,
  );
}
