import type { Clock } from '../../../engine/clock.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { PUZZLES_PER_FILE } from '../../../puzzles/file.ts';
import { CATEGORY_LENGTH } from '../../../puzzles/puzzle.ts';
import { categoryArea, drawSquares, squareArea } from '../picture/board.ts';
import * as C from '../picture/colours.ts';
import {
  caption,
  CURSOR_TICKS,
  drawField,
  gilded,
  messageBox,
  MIDDLE,
  plate,
  WHITE_KEY,
} from '../picture/widgets.ts';
import { STAGE } from '../picture/layout.ts';
import type { St } from '../st.ts';
import type { Draft } from './draft.ts';
import type { Source } from './utility.ts';

export interface Editor extends Source {
  draft: Draft;
  typing: 'board' | 'category' | 'number';
}

export const EDITOR_BOARD = STAGE.board;

export const COMMANDS = [
  { id: 'f1', label: 'Edit another' },
  { id: 'f5', label: 'Quit' },
  { id: 'f10', label: 'Save puzzle' },
].map((command, index) => ({
  ...command,
  enabled: true,
  keys: [command.id.toUpperCase()],
  area: area(29 + index * 88, 145, 86, 24),
}));

const NUMBER = area(4, 4, 96, 14);
const FILE = area(208, 4, 108, 14);
const HINTS = area(4, 174, 312, 22);

export function drawEditor(
  surface: Surface,
  clock: Clock,
  st: St,
  { name, puzzles, draft, typing }: Editor,
): void {
  surface.clear(C.NAVY);
  surface.fill(area(0, 0, surface.width, 22), C.BLUE);
  label(surface, NUMBER, `PUZZLE ${draft.number}`);
  label(surface, FILE, name);
  const style = { ink: C.WHITE, align: 'centre' } as const;
  SMALL.draw(surface, `${puzzles.length} OF ${PUZZLES_PER_FILE} SAVED`, 154, 9, style);

  drawSquares(
    surface,
    EDITOR_BOARD,
    draft.squares.join(''),
    typing === 'category' ? '' : draft.category,
  );
  messageBox(surface, STAGE.advice, typing === 'number' ? '' : st.message);
  if (typing === 'board') {
    const place = squareArea(EDITOR_BOARD, draft.cursor);
    const colour = clock.blink(CURSOR_TICKS) ? C.YELLOW : C.RED;
    for (const margin of [0, -1]) surface.outline(inset(place, margin), colour);
  } else if (typing === 'category') {
    drawField(
      surface,
      clock,
      st.input ?? '',
      CATEGORY_LENGTH,
      MIDDLE,
      categoryArea(EDITOR_BOARD).y + 2,
      C.WHITE,
    );
  } else {
    caption(surface, st.message, { ...STAGE.advice, height: 15 }, C.NAVY);
    drawField(surface, clock, st.input ?? '', 3, MIDDLE, STAGE.advice.y + 14, C.BLACK);
  }

  for (const command of COMMANDS) {
    const { x } = centreOf(command.area);
    plate(surface, command.area, WHITE_KEY);
    BOLD.draw(surface, command.id.toUpperCase(), x, command.area.y + 4, {
      ink: C.RED,
      align: 'centre',
    });
    SMALL.draw(surface, command.label.toUpperCase(), x, command.area.y + 14, {
      ink: C.BLACK,
      align: 'centre',
    });
  }
  gilded(surface, HINTS, C.BLACK);
  ["TYPE A-Z, - AND '. THE ARROWS AND SPACE MOVE.", 'BACKSPACE AND DELETE RUB OUT.'].forEach(
    (hint, line) => {
      SMALL.draw(surface, hint, MIDDLE, HINTS.y + 4 + line * 8, { ...style, ink: C.LIGHT_BLUE });
    },
  );
}

function label(surface: Surface, place: Area, text: string): void {
  gilded(surface, place, C.BLACK);
  caption(surface, text, place, C.YELLOW);
}
