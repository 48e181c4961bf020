import type { Stage } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import type { RandomStream } from '../../engine/random.ts';
import type { Reel } from './reel.ts';
import { FULL_PURSE, REELS, STOPS, STRIPS, type Money, type Win } from './rules.ts';

export interface Machine extends Money {
  readonly stage: Stage;
  readonly luck: { reels: RandomStream; holds: RandomStream };
  readonly reels: readonly Reel[];
  holdOffered: boolean;
  lastWin: Win | null;
  games: number;

  // The rest is there for the picture: the ticks at which things began.
  playingSince: number | null;
  stoppedAt: number;
  inserted: { coin: number; at: number } | null;
  collected: { pence: number; at: number } | null;
}

export function switchOn(stage: Stage): Machine {
  const strips = stage.random('strips');
  return {
    stage,
    luck: { reels: stage.random('reels'), holds: stage.random('holds') },
    reels: range(REELS).map(() => ({
      strip: strips.below(STRIPS.length),
      stop: strips.below(STOPS),
      held: false,
      turningSince: null,
    })),
    purse: FULL_PURSE,
    credits: 0,
    bank: 0,
    wonSinceCollect: 0,
    holdOffered: false,
    lastWin: null,
    games: 0,
    playingSince: null,
    stoppedAt: 0,
    inserted: null,
    collected: null,
  };
}
