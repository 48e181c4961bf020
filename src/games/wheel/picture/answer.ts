/** The two screens on which a solution is typed. */
import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { area, centreOf, type Area } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import type { Contest, Round } from '../show/contest.ts';
import { countdownOf, stopwatchOn } from '../show/gauges.ts';
import { BONUS, dollars, HIDDEN } from '../rules.ts';
import { HEADLINE_FONT, TEXT_FONT } from './art.ts';
import { drawBoard, drawLetterBoard, drawSquare, isOffered } from './board.ts';
import * as C from './colours.ts';
import { drawConfetti } from './confetti.ts';
import {
  answerButtons,
  caption,
  CURSOR_TICKS,
  drawStage,
  gauge,
  gilded,
  headline,
  messageBox,
  MIDDLE,
} from './widgets.ts';
import { STAGE } from './layout.ts';

const WARNING = area(44, 146, 232, 14);
const LINE = area(24, 143, 272, 15);
const LINE_LENGTH = 32;
const STAKE = area(76, 165, 168, 14);
const TIMER = area(136, 143, 48, 29);
const PICKS = area(113, 177, 94, 18);
const LAST_SECONDS = 5;

export function drawSolve(
  surface: Surface,
  clock: Clock,
  { st }: Contest,
  round: Round,
  prize: number,
): void {
  drawStageFor(surface, round, 'SOLVE THE PUZZLE');
  drawBoard(surface, clock, STAGE, round);
  messageBox(surface, STAGE.advice, st.message);
  const raised = (place: Area): Area => ({
    ...place,
    y: place.y - (st.offered.length > 0 ? 3 : 0),
  });
  if (st.input === null) {
    const warning = raised(WARNING);
    gilded(surface, warning, C.DARK_RED);
    SMALL.draw(surface, 'NO BACKSPACE, AND SPELLING COUNTS!', MIDDLE, warning.y + 4, {
      ink: C.WHITE,
      align: 'centre',
    });
  } else drawLine(surface, clock, st.input);
  gilded(surface, raised(STAKE), C.BLACK);
  caption(surface, `PLAYING FOR ${dollars(prize)}`, raised(STAKE), C.YELLOW);
  answerButtons(surface, st.offered);
}

/** The end of what has been typed, if there is no room for all of it. */
function drawLine(surface: Surface, clock: Clock, line: string): void {
  const shown = line.slice(-LINE_LENGTH);
  const [x, y] = [LINE.x + 5, LINE.y + 4];
  gilded(surface, LINE, C.WHITE);
  TEXT_FONT.draw(surface, shown, x, y, { ink: C.BLACK });
  if (clock.blink(CURSOR_TICKS)) surface.fill(area(x + shown.length * 8, y - 1, 7, 9), C.RED);
}

export function drawBonus(surface: Surface, clock: Clock, { st }: Contest, round: Round): void {
  const { called, solvedAt } = round;
  drawStageFor(surface, round, 'BONUS ROUND');
  if (solvedAt !== null) drawConfetti(surface, clock, solvedAt);
  drawBoard(surface, clock, STAGE, round);
  messageBox(surface, STAGE.advice, st.message);

  const seconds = countdownOf(round, stopwatchOn(clock));
  if (seconds === null) {
    drawLetterBoard(
      surface,
      STAGE.letters,
      called,
      (letter) => isOffered(st.offered, `letter:${letter}`) || called.includes(letter),
      st.pressed,
    );
  } else if (st.input) {
    drawLine(surface, clock, st.input);
  } else if (solvedAt === null) {
    gauge(surface, TIMER, 'SECONDS');
    const ink = seconds > LAST_SECONDS ? C.YELLOW : C.RED;
    HEADLINE_FONT.draw(surface, String(seconds), centreOf(TIMER).x, TIMER.y + 12, {
      ink,
      align: 'centre',
    });
  } else {
    headline(surface, dollars(BONUS.prize), MIDDLE, 150);
  }
  if (seconds !== null) answerButtons(surface, st.offered);
  gilded(surface, PICKS, C.BLACK);
  for (const pick of range(BONUS.consonants + 1)) {
    drawSquare(surface, area(PICKS.x + 2 + pick * 15, PICKS.y + 2, 14, 14), called[pick] ?? HIDDEN);
  }
}

/** A clue takes the heading's room. */
function drawStageFor(surface: Surface, { puzzle }: Round, heading: string): void {
  drawStage(surface, puzzle.clue === null ? heading : '');
}
