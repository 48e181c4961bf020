import type { Clock } from '../../../engine/clock.ts';
import type { Point } from '../../../framebuffer/area.ts';
import type { Font } from '../../../framebuffer/font.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import type { Machine } from '../machine.ts';
import { FRUITS, prize, type Fruit, type Win } from '../rules.ts';
import { amount } from '../words.ts';
import { BLACK, PALETTE, PARTS, SYMBOLS, WHITE } from './art.ts';
import { isCelebrating, WIN_FLASH_TICKS } from './light.ts';

const PANELS = { left: 14, right: 167, top: 60, rows: 4, rowHeight: 18 };

interface Column {
  count: Win['count'];
  font: Font;
  ink: number;
  /** The text's right edge and top, from the row's corner. */
  text: Point;
  tag: { name: string; x: number };
}

const COLUMNS: Column[] = [
  {
    count: 3,
    font: BOLD,
    ink: PALETTE.colour('lemon', 8),
    text: { x: 48, y: 5 },
    tag: { name: 'chart-tag', x: 23 },
  },
  {
    count: 2,
    font: SMALL,
    ink: WHITE,
    text: { x: 71, y: 6 },
    tag: { name: 'chart-tag-small', x: 51 },
  },
];

const INK_ON_LIT_ROW = PALETTE.colour('gold', 2);

export function drawChart(surface: Surface, machine: Machine, clock: Clock): void {
  const dark = isCelebrating(machine, clock) && !clock.blink(WIN_FLASH_TICKS, machine.stoppedAt);
  const win = dark ? null : machine.lastWin;
  FRUITS.toReversed().forEach((fruit, place) => {
    const corner = {
      x: place < PANELS.rows ? PANELS.left : PANELS.right,
      y: PANELS.top + (place % PANELS.rows) * PANELS.rowHeight,
    };
    drawRow(surface, corner, fruit, win?.fruit === fruit ? win : null);
  });
}

function drawRow(surface: Surface, { x, y }: Point, fruit: Fruit, win: Win | null): void {
  surface.blit(PARTS.get(win ? 'chart-row-lit' : 'chart-row'), x, y);
  surface.blit(SYMBOLS.get(`${fruit}-small`), x + 2, y);
  for (const { count, font, ink, text, tag } of COLUMNS) {
    const won = win?.count === count;
    if (won) surface.blit(PARTS.get(tag.name), x + tag.x, y + 3);
    const style = win ? { ink: won ? WHITE : INK_ON_LIT_ROW } : { ink, shadow: BLACK };
    const figure = amount(prize(fruit, count));
    font.draw(surface, figure, x + text.x, y + text.y, { ...style, align: 'right' });
  }
}
