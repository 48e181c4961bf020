/** Wheel's tables and sums. Money is in dollars. */
import { at } from '../../engine/lists.ts';

export type Segment = number | 'FREE' | '$$$$' | 'BKPT' | 'LOSE';
export type RoundName = number | 'tiebreaker' | 'bonus';

// prettier-ignore
const WHEELS: readonly (readonly Segment[])[] = [
  ['LOSE', 450, 150, 200, 700, 'FREE', 200, 300, 400, 500, 1000, 200,
    300, 800, 750, 'BKPT', 350, 250, 600, 400, 150, 900, 250, 400],
  ['LOSE', 800, 150, 500, 400, 250, 'BKPT', 400, 550, '$$$$', 200, 900,
    200, 400, 500, 'BKPT', 600, 250, 200, 1000, 600, 300, 700, 450],
  ['LOSE', 350, 250, 500, 5000, 300, 800, 1500, 'BKPT', 700, 500, 350,
    400, 550, 300, 200, 900, 200, 400, 500, 'BKPT', 600, 250, 200],
];

export const SEGMENTS = 24;
export const JACKPOTS = { least: 1000, step: 500, count: 19 };
/** What `$$$$` becomes once it has been won. */
export const AFTER_JACKPOT = 300;

export const VOWEL_PRICE = 250;
/** For solving a tiebreaker with nothing in hand, where the tie might otherwise never be broken. */
export const TIEBREAKER_PRIZE = 500;
export const WRONG_ANSWERS_TO_REVEAL = 3;
export const NAME_LENGTH = 8;
export const MOST_PLAYERS = 3;
/** With the `players` option. */
export const MOST_TEAMS = 6;

/** What a friendly solution adds for each hidden square, and the least that it banks. */
export const FRIENDLY = { perSquare: 100, least: 500 };

/** The ticks that the touch meter takes from SOFT to HARD. */
export const HARDEST_TOUCH = 48;
export const TOUCH_SPREAD = 4;
export const SPINS_PER_SLIP = 5;

export const BONUS = { prize: 25_000, consonants: 5, ticks: 750 };

/** How a letter that has not been found is written on a board. */
export const HIDDEN = '_';
/** And the one that is being asked for. */
export const ASKED = '*';

/** The wheels take turns. Tiebreakers are played on the third. */
export function wheelFor(round: RoundName): readonly Segment[] {
  return at(WHEELS, typeof round === 'number' ? (round - 1) % WHEELS.length : WHEELS.length - 1);
}

/** How many segments a touch carries the wheel, before its spread. */
export function reachOf(touch: number): number {
  return SEGMENTS + Math.floor(touch / 2);
}

export type TurnAction = 'spin' | 'touch' | 'buy-vowel' | 'solve' | 'reveal' | 'end';

/** Whether a consonant is left to spin for, and a vowel to buy. The buttons show both. */
export interface Possible {
  spin: boolean;
  buy: boolean;
}

export type LetterKind = 'consonant' | 'vowel';

export function kindOf(letter: string): LetterKind {
  return 'AEIOU'.includes(letter) ? 'vowel' : 'consonant';
}

/** A puzzle's squares as a round begins: all but the letters show. */
export function concealed(squares: string): string {
  return squares.replace(/\p{Lu}/gu, HIDDEN);
}

/** $1,500. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}
