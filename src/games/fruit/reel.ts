import { at } from '../../engine/lists.ts';
import { FRAMES_PER_SYMBOL, REEL_FRAMES } from '../../framebuffer/reel-strip.ts';
import { fruitAt, type Fruit } from './rules.ts';

export interface Reel {
  /** An index into `STRIPS`. */
  strip: number;
  /** The entry on the pay line, or the one that the reel left while it turns. */
  stop: number;
  held: boolean;
  turningSince: number | null;
}

/**
 * The fewest frames that each reel turns, at one a tick. They are a whole turn apart, so the reels
 * stop from left to right wherever they land.
 */
const SHORTEST_SPIN = [24, 56, 88];

export function ticksToReach(stop: number, reel: Reel, position: number): number {
  const shortest = at(SHORTEST_SPIN, position);
  const distance = (stop - reel.stop) * FRAMES_PER_SYMBOL - shortest;
  return shortest + (((distance % REEL_FRAMES) + REEL_FRAMES) % REEL_FRAMES);
}

/** The frame that a reel shows, given a way to count the ticks since it began to turn. */
export function frameOf(reel: Reel, ticksSince: (tick: number) => number): number {
  const turned = reel.turningSince === null ? 0 : ticksSince(reel.turningSince);
  return (reel.stop * FRAMES_PER_SYMBOL + turned) % REEL_FRAMES;
}

export function fruitOf({ strip, stop }: Reel): Fruit {
  return fruitAt(strip, stop);
}
