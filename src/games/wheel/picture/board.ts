/** The puzzle board and the letter board. */
import type { Clock } from '../../../engine/clock.ts';
import type { Control } from '../../../engine/controls.ts';
import { range } from '../../../engine/lists.ts';
import { area, type Area, type Point } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { COLUMNS } from '../../../puzzles/puzzle.ts';
import { TURNING_TICKS } from '../show/board.ts';
import type { Round } from '../show/contest.ts';
import { ASKED, HIDDEN } from '../rules.ts';
import { BOARD_FONT, PARTS, TEXT_FONT } from './art.ts';
import { hasRaisedAccent, OVER } from './accents.ts';
import { drawClue, fitted } from './clue.ts';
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
} from './widgets.ts';
import { letterArea } from './layout.ts';

const SQUARE = 14;
const PITCH = 15;
const LIT: Bevel = { face: C.LIGHT_BLUE, light: C.WHITE, shade: C.SKY };
const PENCILLED: Bevel = { face: C.YELLOW, light: C.WHITE, shade: C.GOLD };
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

export function categoryArea(board: Point, category = ''): Area {
  const width = Math.max(112, TEXT_FONT.width(category) + 9);
  const rise = hasRaisedAccent(category) ? OVER : 0;
  return area(board.x + 104 - (width >> 1), board.y + 75 - rise, width, 11 + rise);
}

/** Where a screen has its board, and where it has the board and the card when there is a clue. */
interface Places {
  board: Point;
  clued: { board: Point; card: Area };
}

export type ShownRound = Pick<
  Round,
  'puzzle' | 'board' | 'turned' | 'solvedAt' | 'lit' | 'pencilled'
>;

/** A board at rest, with its category under it. */
export function drawSquares(
  surface: Surface,
  board: Point,
  squares: string,
  category: string,
): void {
  drawFramed(surface, board, squares);
  drawCategory(surface, board, category);
}

/** `phase` moves the lights on. */
export function drawFramed(
  surface: Surface,
  board: Point,
  squares: string,
  runOn: readonly number[] = [],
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
  for (const row of runOn) {
    const { y } = squareArea(board, row * COLUMNS);
    surface.blit(PARTS.get('run-on'), board.x + 201, y);
    surface.blit(PARTS.get('run-on'), board.x, y + PITCH);
  }
}

export function drawBoard(surface: Surface, clock: Clock, places: Places, round: ShownRound): void {
  const { solvedAt, turned } = round;
  const { category, clue, runOn } = round.puzzle;
  const { board } = clue === null ? places : places.clued;
  const celebrating = solvedAt !== null && clock.during(solvedAt, CELEBRATION.ticks);
  const phase = celebrating ? clock.twinkle(CELEBRATION.beat, solvedAt) : 0;
  drawFramed(surface, board, round.board, runOn, phase);
  if (clue !== null) drawClue(surface, places.clued.card, category, clue);
  else if (category !== '') drawCategory(surface, board, category);
  for (const square of round.pencilled)
    drawSquare(surface, squareArea(board, square), round.board.charAt(square), PENCILLED);
  for (const square of round.lit) bevel(surface, squareArea(board, square), LIT);
  if (turned && clock.during(turned.at, TURNING_TICKS)) {
    drawTurning(
      surface,
      squareArea(board, turned.square),
      clock.progress(turned.at, TURNING_TICKS),
    );
  }
}

function drawCategory(surface: Surface, board: Point, category: string): void {
  const shown = fitted(category);
  gilded(surface, categoryArea(board, shown), C.BLACK);
  caption(surface, shown, categoryArea(board, plainLetters(shown)), C.WHITE);
}

export function drawSquare(surface: Surface, place: Area, shown: string, look = WHITE_KEY): void {
  if (shown === ' ') {
    surface.blit(PARTS.get('unused'), place.x, place.y);
    return;
  }
  const face = shown === ASKED ? RED_KEY : look;
  bevel(surface, place, face);
  if (shown === HIDDEN) return;
  const character = shown === ASKED ? '?' : shown;
  const ink = face === RED_KEY ? C.WHITE : C.BLACK;
  const font = BOARD_FONT.has(character) ? BOARD_FONT : TEXT_FONT;
  font.draw(surface, character, place.x + 3, place.y + (font === TEXT_FONT ? 3 : 2), { ink });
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
