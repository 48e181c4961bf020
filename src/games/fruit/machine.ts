import type { Stage } from '../../engine/game.ts';
import { luckFrom, type Luck } from './luck.ts';
import type { FruitOptions } from './options.ts';
import type { Reel } from './reel.ts';
import { FULL_PURSE, type Money, type Win } from './rules.ts';
import { isOver, type Scorecard } from './scorecard.ts';

export interface Machine extends Money {
  readonly stage: Stage;
  readonly luck: Luck;
  readonly reels: readonly Reel[];
  /** Only with a fixed number of games. */
  readonly scorecard: Scorecard | null;
  holdOffered: boolean;
  lastWin: Win | null;
  games: number;

  // The rest is there for the picture: the ticks at which things began.
  playingSince: number | null;
  stoppedAt: number;
  inserted: { coin: number; at: number } | null;
  collected: { pence: number; at: number } | null;
}

export function switchOn(stage: Stage<FruitOptions>): Machine {
  const luck = luckFrom((name) => stage.random(name));
  const games = Number(stage.options.games ?? 0);
  return {
    stage,
    luck,
    reels: luck.reels.map((reel) => ({ ...reel, held: false, turningSince: null })),
    scorecard: games > 0 ? { games, wins: [] } : null,
    purse: games > 0 ? 0 : FULL_PURSE,
    credits: games,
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

/** Whether it is between games, with another to come. */
export function isWaiting(machine: Machine): boolean {
  return machine.playingSince === null && !isOver(machine);
}
