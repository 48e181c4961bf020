/** The puzzle board and the letter board. */
import type { Clock } from '../../../engine/clock.ts';
import type { Control } from '../../../engine/controls.ts';
import { range } from '../../../engine/lists.ts';
import { area, type Area, type Point } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { COLUMNS } from '../../../puzzles/puzzle.ts';
import { TURNING_TICKS } from '../show/board.ts';
import type { Round } from '../show/contest.ts';
import { ASKED, HIDDEN } from '../rules.ts';
import { BOARD_FONT, PARTS } from './art.ts';
import * as C from './colours.ts';
import {
  bevel,
  caption,
  gilded,
  LIGHT_PRINT,
  plate,
  RED_KEY,
  WHITE_KEY,
  type Bevel,
} from './furniture.ts';
import { letterArea } from './layout.ts';

const SQUARE = 14;
const PITCH = 15;
const LIT: Bevel = { face: C.LIGHT_BLUE, light: C.WHITE, shade: C.SKY };
const CELEBRATION = { ticks: 250, beat: 9 };

/** The bulbs' corners within the frame, each with its place in the chase. */
const BULBS = [
  ...range(27).flatMap((step) => [2, 68].map((y) => ({ x: 5 + Math.round(step * 7.5), y, step }))),
  ...range(7).flatMap((row) =>
    [2, 203].map((x) => ({ x, y: 2 + Math.round((row + 1) * 8.25), step: row + 1 })),
  ),
];

export function squareArea(board: Point, square: number): Area {
  const [column, row] = [square % COLUMNS, Math.floor(square / COLUMNS)];
  return area(board.x + 7 + column * PITCH, board.y + 7 + row * PITCH, SQUARE, SQUARE);
}

export function categoryArea(board: Point): Area {
  return area(board.x + 48, board.y + 75, 112, 11);
}

/** A board at rest, with its category under it. `phase` moves the lights on. */
export function drawSquares(
  surface: Surface,
  board: Point,
  squares: string,
  category: string,
  phase = 0,
): void {
  surface.blit(PARTS.get('board-frame'), board.x, board.y);
  for (const { x, y, step } of BULBS) {
    surface.blit(
      PARTS.get((step + phase) % 2 === 0 ? 'bulb-lit' : 'bulb'),
      board.x + x,
      board.y + y,
    );
  }
  squares
    .split('')
    .forEach((shown, square) => drawSquare(surface, squareArea(board, square), shown));
  gilded(surface, categoryArea(board), C.BLACK);
  caption(surface, category, categoryArea(board), C.WHITE);
}

export function drawBoard(surface: Surface, clock: Clock, board: Point, round: Round): void {
  const { solvedAt, turned } = round;
  const celebrating = solvedAt !== null && clock.during(solvedAt, CELEBRATION.ticks);
  const phase = celebrating ? clock.twinkle(CELEBRATION.beat, solvedAt) : 0;
  drawSquares(surface, board, round.board, round.puzzle.category, phase);
  for (const square of round.lit) bevel(surface, squareArea(board, square), LIT);
  if (turned && clock.during(turned.at, TURNING_TICKS)) {
    drawTurning(
      surface,
      squareArea(board, turned.square),
      clock.progress(turned.at, TURNING_TICKS),
    );
  }
}

export function drawSquare(surface: Surface, place: Area, shown: string): void {
  if (shown === ' ') {
    surface.blit(PARTS.get('unused'), place.x, place.y);
    return;
  }
  const face = shown === ASKED ? RED_KEY : WHITE_KEY;
  bevel(surface, place, face);
  if (shown === HIDDEN) return;
  const character = shown === ASKED ? '?' : shown;
  const ink = face === RED_KEY ? C.WHITE : C.BLACK;
  const font = BOARD_FONT.has(character) ? BOARD_FONT : BOLD;
  font.draw(surface, character, place.x + 3, place.y + (font === BOLD ? 3 : 2), { ink });
}

/** The lit side narrows to an edge, and the lettered side opens out from it. */
function drawTurning(surface: Surface, place: Area, progress: number): void {
  const margin = Math.round((SQUARE / 2 - 1) * (1 - Math.abs(2 * progress - 1)));
  if (progress < 0.5) bevel(surface, place, LIT);
  surface.fill({ ...place, width: margin }, C.BLACK);
  surface.fill({ ...place, x: place.x + SQUARE - margin, width: margin }, C.BLACK);
}

/**
 * Called letters are in reverse video, those that cannot be chosen now in light print, and the one
 * that a rival is calling in red.
 */
export function drawLetterBoard(
  surface: Surface,
  board: Point,
  called: string,
  isDark: (letter: string) => boolean,
  pressed: string | null,
): void {
  plate(surface, area(board.x, board.y, 160, 27), {
    face: C.LIGHT_GREY,
    light: C.LIGHT_GREY,
    shade: C.DARK_GREY,
  });
  LETTERS.forEach((letter, index) => {
    const { x, y } = letterArea(board, index);
    if (pressed === `letter:${letter}`) {
      surface.fill(area(x - 1, y - 1, 13, 13), C.RED);
      BOLD.draw(surface, letter, x + 2, y + 2, { ink: C.WHITE });
      return;
    }
    const [paper, ink] = called.includes(letter) ? [C.BLACK, C.WHITE] : [C.WHITE, C.BLACK];
    surface.fill(area(x, y, 11, 11), paper);
    BOLD.draw(surface, letter, x + 2, y + 2, { ink: isDark(letter) ? ink : LIGHT_PRINT });
  });
}

export function isOffered(offered: readonly Control[], id: string): boolean {
  return offered.some((control) => control.id === id && control.enabled);
}
