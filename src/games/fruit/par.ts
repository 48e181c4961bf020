import { at, range } from '../../engine/lists.ts';
import { RandomStream } from '../../engine/random.ts';
import { luckFrom } from './luck.ts';
import { fruitAt, REELS, winFor } from './rules.ts';

interface Line {
  stops: number[];
  /** The most that can have been won on the way to these stops. */
  won: number;
}

/**
 * The most pence that any holds win in so many games of a seed. It is worked out in hindsight, with
 * every spin known, so it can be equalled and never beaten.
 *
 * All that one game leaves to the next is where the reels stand, so it is enough to keep the best
 * way to each line. There are at most 512, and only one after a game without holds.
 */
export function par(seed: string, games: number): number {
  const luck = luckFrom((name) => new RandomStream(seed, name));
  const payFor = (stops: number[]): number =>
    winFor(luck.reels.map(({ strip }, reel) => fruitAt(strip, at(stops, reel))))?.pence ?? 0;

  let lines: Line[] = [{ stops: luck.reels.map(({ stop }) => stop), won: 0 }];
  let mayHold = false;
  for (let game = 0; game < games; game++) {
    const drawn = luck.nextStops();
    const best = new Map<string, Line>();
    for (const line of lines) {
      // Each bit holds a reel.
      for (const held of range(mayHold ? 1 << REELS : 1)) {
        const stops = drawn.map((stop, reel) => (held & (1 << reel) ? at(line.stops, reel) : stop));
        const won = line.won + payFor(stops);
        if (won > (best.get(stops.join())?.won ?? -1)) best.set(stops.join(), { stops, won });
      }
    }
    lines = [...best.values()];
    mayHold = luck.nextOffer();
  }
  return Math.max(...lines.map(({ won }) => won));
}
