import { sum } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import { POUND, type Fruit } from './rules.ts';
import type { Scorecard } from './scorecard.ts';

/** 35p, £1 or £7.35. */
export function amount(pence: number): string {
  if (pence < POUND) return `${pence}p`;
  return pence % POUND === 0 ? `£${pence / POUND}` : pounds(pence);
}

/** £0.35, £1.00 or £7.35. */
export function pounds(pence: number): string {
  return `£${(pence / POUND).toFixed(2)}`;
}

/** Ways to write an amount, each shorter than the last. None overstates it. */
export function abbreviations(pence: number): string[] {
  const whole = (unit: number): number => Math.floor(pence / POUND / unit);
  return [pounds(pence), `£${whole(1)}`, `£${whole(1e3)}k`, `£${whole(1e6)}m`];
}

/** £1.20 won after 12 of 30 games, or £4.35 won in 30 games. */
export function winnings({ games, wins }: Scorecard): string {
  const played = wins.length < games ? `after ${wins.length} of` : 'in';
  return `${pounds(sum(wins))} won ${played} ${counted(games, 'game')}`;
}

export function fruitName(fruit: Fruit): string {
  return fruit.replace('-', ' ');
}
