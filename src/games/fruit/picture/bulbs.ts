import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import type { Point } from '../../../framebuffer/area.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { COIN_TRAY } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { PARTS } from './art.ts';
import { glow, isCelebrating, WIN_FLASH_TICKS } from './light.ts';

/** The left-hand bulbs, up the side and along the top. The right-hand ones mirror them. */
const BULBS: Point[] = [
  ...range(14).map((bulb) => ({ x: 7, y: 183 - bulb * 12 })),
  ...range(6).map((bulb) => ({ x: 22 + bulb * 11, y: 13 })),
];
const MIRROR = 2 * COIN_TRAY.x;

const CHASE = { ticks: 3, spacing: 4 };

export function drawBulbs(surface: Surface, machine: Machine, clock: Clock): void {
  const isLit = pattern(machine, clock);
  BULBS.forEach(({ x: left, y }, bulb) => {
    if (!isLit(bulb)) return;
    for (const x of [left, MIRROR - left]) {
      glow(surface, { x, y }, 7, 6);
      surface.blit(PARTS.get('bulb'), x - 2, y - 2);
    }
  });
}

/** The bulbs rest between games, so that a waiting machine costs its host nothing. */
function pattern(machine: Machine, clock: Clock): (bulb: number) => boolean {
  if (machine.playingSince !== null) {
    const step = clock.twinkle(CHASE.ticks, machine.playingSince);
    return (bulb) => bulb % CHASE.spacing === step % CHASE.spacing;
  }
  const swapped = isCelebrating(machine, clock) && clock.blink(WIN_FLASH_TICKS, machine.stoppedAt);
  return (bulb) => (bulb % 2 === 0) !== swapped;
}
