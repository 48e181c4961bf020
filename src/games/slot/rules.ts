/** The slot machine's rules, with the original's line numbers. Money is in cents. */
import type { Rnd } from '../../machines/sinclair/rnd.ts';

export const RULES = ['original', 'fixed'] as const;
export type Rules = (typeof RULES)[number];

/** The values of X, Y and Z. */
export type Line = readonly [number, number, number];

export const SYMBOLS = 6;
export const SEVEN = 3;
export const DOLLAR = 100;
export const LEAST_BET = 1;
export const MOST_BET = 5;
export const JACKPOT = 20;
/** How many times the empty loop of 510–520 goes round. */
export const REEL_COUNTS = 66;

/** 50. Below 1 it means YOU LOST, though it has nothing to do with the last game or the next. */
export function drawGreeting(rnd: Rnd): number {
  return rnd.next() * 2;
}

/** 120. The bet in cents, or null for one that must be asked for again. */
export function betFrom(typed: string): number | null {
  if (!/^\d+(\.\d{0,2})?$/.test(typed)) return null;
  const dollars = Number(typed);
  return dollars >= LEAST_BET && dollars <= MOST_BET ? Math.round(dollars * DOLLAR) : null;
}

/** 500. */
export function drawSymbol(rnd: Rnd): number {
  return Math.floor(rnd.next() * SYMBOLS);
}

/** The code that is printed for a symbol. */
export function codeOf(symbol: number): number {
  return 128 + 2 * symbol;
}

/** 420–460. What the bet is multiplied by, or 0. */
export function multiplier([x, y, z]: Line, rules: Rules): number {
  if (x !== SEVEN) return 0;
  // The rest of line 420, which leaves 450 and 460 with nothing to pay.
  if (rules === 'original' && (x <= y || x <= z)) return 0;
  if (y !== SEVEN) return 2;
  return z === SEVEN ? JACKPOT : 5;
}

/** $12, $2.50 or -$3. */
export function dollars(cents: number): string {
  const size = Math.abs(cents);
  return `${cents < 0 ? '-' : ''}$${(size / DOLLAR).toFixed(size % DOLLAR === 0 ? 0 : 2)}`;
}
