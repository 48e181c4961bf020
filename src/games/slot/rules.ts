/** What the listing pays, for the odds and for telling a win that it missed. Money is in cents. */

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

/** The bet in cents, or null for one that must be asked for again. */
export function betFrom(typed: string): number | null {
  if (!/^\d+(\.\d{0,2})?$/.test(typed)) return null;
  const dollars = Number(typed);
  return dollars >= LEAST_BET && dollars <= MOST_BET ? Math.round(dollars * DOLLAR) : null;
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
