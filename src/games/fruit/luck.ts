/**
 * All of the machine's luck. Every game draws the same numbers whatever the player does, even a
 * stop for a held reel, so everybody with one seed has the same luck.
 */
import type { Stage } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { GAMES_PER_HOLD, REELS, STOPS, STRIPS } from './rules.ts';

export interface Luck {
  /** How the reels stand when the machine is switched on. */
  reels: { strip: number; stop: number }[];
  /** Where each reel stops in the next game, unless it is held. */
  nextStops(): number[];
  /** Whether holds are offered after it. */
  nextOffer(): boolean;
}

export function luckFrom(random: Stage['random']): Luck {
  const [strips, stops, holds] = [random('strips'), random('reels'), random('holds')];
  return {
    reels: range(REELS).map(() => ({
      strip: strips.below(STRIPS.length),
      stop: strips.below(STOPS),
    })),
    nextStops: () => range(REELS).map(() => stops.below(STOPS)),
    nextOffer: () => holds.oneIn(GAMES_PER_HOLD),
  };
}
