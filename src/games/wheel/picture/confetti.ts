import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { RandomStream } from '../../../engine/random.ts';
import { area } from '../../../framebuffer/area.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { SCREEN } from '../../../machines/atari-st/computer.ts';
import * as C from './colours.ts';

/** By then the last piece has landed, and the picture is still. */
const SHOWER_TICKS = 520;

/** The same shower every time, from a stream that no game's luck depends on. */
const scatter = new RandomStream('wheel', 'confetti');

const PIECES = range(220).map(() => ({
  x: scatter.below(SCREEN.width),
  above: scatter.below(300) - 40,
  speed: 1 + scatter.below(8) / 10,
  landsAt: 189 + scatter.below(10),
  colour: scatter.pick([C.YELLOW, C.RED, C.GREEN, C.MAGENTA, C.LIGHT_BLUE, C.WHITE, C.GOLD]),
}));

export function drawConfetti(surface: Surface, clock: Clock, since: number): void {
  const ticks = clock.steady ? SHOWER_TICKS : clock.elapsed(since, SHOWER_TICKS);
  for (const { x, above, speed, landsAt, colour } of PIECES) {
    const y = Math.min(landsAt, Math.floor(ticks * speed) - above);
    const flutter = ((y + x) >> 3) & 3;
    const sway = flutter === 3 ? 1 : flutter;
    const flat = y === landsAt || flutter % 2 === 0;
    surface.fill(area(x + sway, y, flat ? 3 : 2, flat ? 1 : 2), colour);
  }
}
