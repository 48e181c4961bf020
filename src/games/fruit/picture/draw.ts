import type { Clock } from '../../../engine/clock.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { BANK_HEAP } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { isOver } from '../scorecard.ts';
import { CABINET } from './art.ts';
import { drawBulbs } from './bulbs.ts';
import { drawButtons } from './buttons.ts';
import { drawChart } from './chart.ts';
import { drawCoins, drawCoinsInHand, drawHeap } from './coins.ts';
import { drawDisplays } from './displays.ts';
import { drawEnding } from './ending.ts';
import { drawReels } from './reels.ts';
import { drawScorecard } from './scorecard.ts';
import { drawSigns } from './signs.ts';
import { drawTreasureTrail } from './treasure-trail.ts';

export function draw(surface: Surface, machine: Machine, clock: Clock): void {
  const { scorecard, stoppedAt } = machine;
  surface.copy(CABINET.get('cabinet'));
  drawBulbs(surface, machine, clock);
  drawChart(surface, machine, clock);
  drawTreasureTrail(surface, machine, clock);
  drawReels(surface, machine, clock);
  drawDisplays(surface, machine);
  drawHeap(surface, machine.bank, BANK_HEAP);
  drawSigns(surface, machine);
  drawButtons(surface, machine, clock);
  if (scorecard) drawScorecard(surface, scorecard);
  else drawCoinsInHand(surface, machine);
  drawCoins(surface, machine, clock);
  if (scorecard && isOver(machine)) drawEnding(surface, scorecard, clock, stoppedAt);
}
