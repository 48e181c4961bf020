import type { Clock } from '../../../engine/clock.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import type { Machine } from '../machine.ts';
import { CABINET } from './art.ts';
import { drawBulbs } from './bulbs.ts';
import { drawButtons, drawSign } from './buttons.ts';
import { drawChart } from './chart.ts';
import { drawCoins } from './coins.ts';
import { drawDisplays } from './displays.ts';
import { drawReels } from './reels.ts';
import { drawTreasureTrail } from './treasure-trail.ts';

export function draw(surface: Surface, machine: Machine, clock: Clock): void {
  surface.copy(CABINET.get('cabinet'));
  drawBulbs(surface, machine, clock);
  drawChart(surface, machine, clock);
  drawTreasureTrail(surface, machine, clock);
  drawReels(surface, machine, clock);
  drawDisplays(surface, machine);
  drawSign(surface, machine);
  drawButtons(surface, machine, clock);
  drawCoins(surface, machine, clock);
}
