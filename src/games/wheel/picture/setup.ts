/** The screens between games: the title, the players, the file and "another game?". */
import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { area, centreOf } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { layOut } from '../../../puzzles/layout.ts';
import { inCapitals, unshowableIn } from '../../../puzzles/letters.ts';
import { travelled } from '../show/motion.ts';
import type { Pack } from '../show/pack.ts';
import { rivalNames } from '../rivals/names.ts';
import { MOST_PLAYERS, NAME_LENGTH, wheelFor } from '../rules.ts';
import type { St } from '../st.ts';
import { BACKDROPS, PARTS } from './art.ts';
import { drawSquares } from './board.ts';
import * as C from './colours.ts';
import {
  caption,
  drawField,
  drawQuestion,
  drawStage,
  gilded,
  headline,
  messageBox,
  MIDDLE,
} from './widgets.ts';
import { STAGE } from './layout.ts';
import { drawPodium, fontFor } from './podium.ts';
import { WheelPicture } from './wheel.ts';

export const TITLE_TICKS = 200;

/** The title's wheel comes to rest on the $5,000. */
const OPENING_SPIN = { from: 14, distance: 14, ticks: 160 };

const TITLE_WHEEL = new WheelPicture({
  centre: { x: MIDDLE, y: 252 },
  radius: 148,
  window: area(32, 102, 256, 72),
  spread: 56,
  shadeFrom: 104,
});

const VERSION = area(108, 78, 104, 13);

export interface Entrants {
  /** The number of people, or 0 until it has been chosen. */
  count: number;
  names: string[];
}

export function drawTitle(surface: Surface, clock: Clock, since: number): void {
  const { from, distance, ticks } = OPENING_SPIN;
  const position = from + distance * travelled(clock.steady ? 1 : clock.progress(since, ticks));
  TITLE_WHEEL.drawFace(surface, wheelFor(3), position);
  surface.blit(BACKDROPS.get('title'), 0, 0);
  TITLE_WHEEL.drawPegs(surface, position);
  gilded(surface, VERSION, C.DARK_RED);
  caption(surface, 'VERSION 2.0', VERSION, C.WHITE);
  surface.blit(PARTS.get('flipper'), MIDDLE - 6, 93);
  SMALL.draw(surface, 'AFTER THE ATARI ST GAME BY ROBERT H. PYLE', MIDDLE, 180, {
    ink: C.LIGHT_BLUE,
    align: 'centre',
  });
  BOLD.draw(surface, 'PRESS ANY KEY', MIDDLE, 189, { ink: C.YELLOW, align: 'centre' });
}

export function drawPlayers(
  surface: Surface,
  clock: Clock,
  st: St,
  { count, names }: Entrants,
): void {
  drawLogo(surface);
  headline(surface, 'WHO IS PLAYING?', MIDDLE, 36);
  const { rivals } = st.stage.options;
  const seats = rivals === 'none' && count > 0 ? count : MOST_PLAYERS;
  const people = rivals === 'none' ? seats : count || MOST_PLAYERS - 1;
  const chips = count > 0 ? rivalNames(names, count) : [];
  for (const seat of range(seats)) {
    const display = drawPodium(surface, seat, seats, 22);
    const { x } = centreOf(display);
    const isRival = seat >= people;
    const role = isRival ? `${rivals.toUpperCase()} RIVAL` : `PLAYER ${seat + 1}`;
    SMALL.draw(surface, role, x, display.y + 4, {
      ink: isRival ? C.GREEN : C.LIGHT_BLUE,
      align: 'centre',
    });
    const y = display.y + 13;
    const font = fontFor(display, ['W'.repeat(NAME_LENGTH)]);
    if (seat === names.length && st.input !== null) {
      surface.blit(PARTS.get('flipper'), x - 6, display.y - 18);
      drawField(surface, clock, st.input, NAME_LENGTH, x, y, C.YELLOW, font);
    } else {
      const name = isRival ? chips[seat - people] : names[seat];
      font.draw(surface, name ?? '?', x, y, { ink: C.WHITE, align: 'centre' });
    }
  }
  drawQuestion(surface, st);
}

/** The selector covers it until a file has been chosen. */
export function drawFileChoice(surface: Surface, st: St, chosen: Pack | null): void {
  drawStage(surface, chosen ? "TONIGHT'S PUZZLES" : 'CHOOSE A PUZZLE FILE');
  if (!chosen) return;
  const size = counted(chosen.puzzles.size, 'puzzle').toUpperCase();
  drawTitleBoard(surface, chosen, 'GOOD LUCK', size);
  messageBox(surface, STAGE.message, st.message);
}

/** `otherwise` stands for a title that the board cannot show. */
export function drawTitleBoard(
  surface: Surface,
  { descriptor }: Pack,
  otherwise: string,
  category: string,
): void {
  const title = inCapitals(descriptor);
  const fits = title !== '' && !unshowableIn(title) && layOut(title) !== undefined;
  drawWords(surface, fits ? title : otherwise, category);
}

export function drawAgain(surface: Surface, st: St): void {
  drawLogo(surface);
  drawWords(surface, 'ANOTHER GAME?', 'QUESTION');
  drawQuestion(surface, st);
}

export function drawLogo(surface: Surface): void {
  surface.copy(BACKDROPS.get('stage'));
  surface.blit(PARTS.get('logo'), STAGE.board.x, 4);
}

function drawWords(surface: Surface, words: string, category: string): void {
  drawSquares(surface, { x: STAGE.board.x, y: 42 }, layOut(words) ?? '', category);
}
