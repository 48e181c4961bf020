/** The fruit machine's tables and sums. Money is in pence. */
import { at } from '../../engine/lists.ts';

/** What three of each fruit pay. Two pay half. */
export const CHART = {
  cherries: 10,
  melon: 20,
  lemon: 30,
  plum: 40,
  pear: 50,
  bell: 70,
  bar: 100,
  'double-bar': 200,
} as const;

export type Fruit = keyof typeof CHART;

export const FRUITS = Object.keys(CHART) as Fruit[];

export const STRIPS: readonly (readonly Fruit[])[] = [
  ['double-bar', 'bar', 'plum', 'lemon', 'pear', 'melon', 'bell', 'cherries'],
  ['bar', 'pear', 'double-bar', 'lemon', 'plum', 'cherries', 'bell', 'melon'],
  ['cherries', 'bar', 'double-bar', 'bell', 'melon', 'lemon', 'plum', 'pear'],
];

export const REELS = 3;
export const STOPS = 8;
export const STAKE = 10;
export const POUND = 100;
export const FULL_PURSE = 5 * POUND;
export const MOST_CREDITS = 99;
export const TRAIL_COINS = 10;
export const GAMES_PER_HOLD = 4;

export interface Money {
  purse: number;
  credits: number;
  bank: number;
  wonSinceCollect: number;
}

export interface Win {
  fruit: Fruit;
  count: 2 | 3;
  pence: number;
}

export function fruitAt(strip: number, stop: number): Fruit {
  return at(at(STRIPS, strip), stop);
}

export function prize(fruit: Fruit, count: Win['count']): number {
  return count === 3 ? CHART[fruit] : CHART[fruit] / 2;
}

/** Any two reels make a pair, next to each other or not. */
export function winFor(line: readonly Fruit[]): Win | null {
  for (const fruit of line) {
    const count = line.filter((other) => other === fruit).length;
    if (count === 2 || count === 3) return { fruit, count, pence: prize(fruit, count) };
  }
  return null;
}

export function canInsert({ purse, credits }: Money, coin: number): boolean {
  return purse >= coin && credits + coin / STAKE <= MOST_CREDITS;
}

/** What would pay for the next game. */
export function stakeSource({ credits, bank }: Money): 'credits' | 'bank' | null {
  if (credits > 0) return 'credits';
  return bank >= STAKE ? 'bank' : null;
}

export function isBroke({ purse, credits, bank }: Money): boolean {
  return credits === 0 && purse + bank < STAKE;
}

/** The coins lit on the treasure trail. */
export function treasureTrail({ wonSinceCollect }: Money): number {
  return Math.min(TRAIL_COINS, Math.floor(wonSinceCollect / POUND));
}

export type NextStep = 'start' | 'insert' | 'refill' | 'collect';

/** What the player must do to play another game. */
export function nextStep(money: Money): NextStep {
  if (stakeSource(money)) return 'start';
  if (money.purse >= STAKE) return 'insert';
  return isBroke(money) ? 'refill' : 'collect';
}
