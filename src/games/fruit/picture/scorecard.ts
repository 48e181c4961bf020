/** With a fixed number of games, a board stands in the coins' place, with a lamp for each game. */
import { at, range, sum } from '../../../engine/lists.ts';
import { area, centreOf, inset } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { SCORECARD } from '../layout.ts';
import { gradeOf, type Scorecard } from '../scorecard.ts';
import { pounds } from '../words.ts';
import { BLACK, PALETTE, WHITE } from './art.ts';
import { lighter } from './light.ts';
import { drawPanel } from './panel.ts';

const LAMPS = area(SCORECARD.x + 4, SCORECARD.y + 25, 51, 51);

/** By grade. Each is brighter than the last, for a screen without colour. */
const LAMP_COLOURS = [
  BLACK,
  PALETTE.colour('blue', 10),
  PALETTE.colour('green', 9),
  PALETTE.colour('lemon', 9),
];

export function drawScorecard(surface: Surface, { games, wins }: Scorecard): void {
  const { x } = centreOf(SCORECARD);
  drawPanel(surface, SCORECARD);
  SMALL.draw(surface, 'SCORE', x, SCORECARD.y + 6, { ink: WHITE, shadow: BLACK, align: 'centre' });
  BOLD.draw(surface, pounds(sum(wins)), x, SCORECARD.y + 15, {
    ink: PALETTE.colour('lemon', 8),
    shadow: BLACK,
    align: 'centre',
  });

  const columns = games > 36 ? 10 : games > 25 ? 6 : Math.min(games, 5);
  const pitch = Math.min(10, Math.floor(LAMPS.width / columns));
  const left = centreOf(LAMPS).x - ((columns * pitch - 1) >> 1);
  const top = centreOf(LAMPS).y - ((Math.ceil(games / columns) * pitch) >> 1);
  for (const game of range(games)) {
    const [column, row] = [game % columns, Math.floor(game / columns)];
    const lamp = area(left + column * pitch, top + row * pitch, pitch - 1, pitch - 1);
    const pence = wins[game];
    if (pence === undefined) {
      surface.outline(lamp, PALETTE.colour('blue', 7));
      continue;
    }
    surface.fill(lamp, at(LAMP_COLOURS, gradeOf(pence)));
    surface.outline(lamp, pence > 0 ? lighter(-3) : PALETTE.colour('chrome', 4));
    surface.fill({ ...inset(lamp, 1), height: 1 }, lighter(3));
  }
}
