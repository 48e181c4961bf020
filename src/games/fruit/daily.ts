import { dailySeed } from '../../engine/days.ts';
import type { Deal } from '../../engine/game.ts';

export function dealOn(date: string): Deal {
  return { seed: dailySeed(date), options: { games: '30' } };
}
