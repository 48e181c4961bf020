import type { Machine } from './machine.ts';
import { frameOf, fruitOf } from './reel.ts';
import { treasureTrail, type Fruit } from './rules.ts';
import type { Scorecard } from './scorecard.ts';

/** Money is in pence. */
export interface FruitView {
  purse: number;
  credits: number;
  bank: number;
  /** The coins lit on the treasure trail. */
  trail: number;
  /** `strip` is 1 to 3, `frame` 0 to 31, and `fruit` is null while the reel turns. */
  reels: { strip: number; frame: number; fruit: Fruit | null; held: boolean }[];
  holdOffered: boolean;
  lastWin: number;
  games: number;
  /** Only with the option `games`. */
  scorecard?: Scorecard;
}

export function viewOf(machine: Machine): FruitView {
  const { purse, credits, bank, holdOffered, games, scorecard, stage } = machine;
  return {
    purse,
    credits,
    bank,
    trail: treasureTrail(machine),
    reels: machine.reels.map((reel) => ({
      strip: reel.strip + 1,
      frame: frameOf(reel, (tick) => stage.now() - tick),
      fruit: reel.turningSince === null ? fruitOf(reel) : null,
      held: reel.held,
    })),
    holdOffered,
    lastWin: machine.lastWin?.pence ?? 0,
    games,
    ...(scorecard && { scorecard: { ...scorecard, wins: [...scorecard.wins] } }),
  };
}
