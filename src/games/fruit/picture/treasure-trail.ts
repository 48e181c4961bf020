import type { Clock } from '../../../engine/clock.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import type { Machine } from '../machine.ts';
import { TRAIL_COINS, treasureTrail } from '../rules.ts';
import { PALETTE, PARTS } from './art.ts';
import { FLASH_TICKS, glow, sparkle } from './light.ts';

// prettier-ignore
const COINS = [
  [103, 122], [118, 124], [133, 124], [148, 120], [150, 105],
  [135, 101], [120, 105], [105, 101], [103, 86], [116, 77],
] as const;

const CHEST = { x: 142, y: 74 };

export function drawTreasureTrail(surface: Surface, machine: Machine, clock: Clock): void {
  const litCoins = treasureTrail(machine);
  for (const [x, y] of COINS.slice(0, litCoins)) glow(surface, { x, y }, 10, 4);
  COINS.forEach(([x, y], index) => {
    const lit = index < litCoins;
    const ink = lit ? PALETTE.colour('gold', 1) : PALETTE.colour('chrome', 13);
    surface.blit(PARTS.get(lit ? 'trail-coin-lit' : 'trail-coin'), x - 6, y - 6);
    // Two digits of the font would not fit on a coin.
    if (index + 1 === TRAIL_COINS) surface.blit(PARTS.get('ten'), x - 3, y - 2, ink);
    else SMALL.draw(surface, String(index + 1), x - 2, y - 2, { ink });
  });
  if (litCoins < TRAIL_COINS) return;

  const phase = clock.twinkle(FLASH_TICKS / 2);
  glow(surface, CHEST, 15, 4);
  sparkle(surface, { x: CHEST.x + 11, y: CHEST.y - 4 }, phase);
  sparkle(surface, { x: CHEST.x - 10, y: CHEST.y - 6 }, phase + 2);
  sparkle(surface, { x: CHEST.x + 1, y: CHEST.y - 1 }, phase + 1);
}
