/** Toss-up's sums. Money is in dollars, and time in ticks. */
import { inCapitals, plainLetters } from '../../../puzzles/letters.ts';
import type { PackPuzzle } from '../show/pack.ts';
import { spells } from '../show/signs.ts';

/** A list is played whole. Of one of the ST's own files, so many are. */
export const PUZZLES_FROM_A_FILE = 10;

export const TICKS = {
  ready: 150,
  /** Before the first letter turns, and while the last is still hidden. */
  thinking: 250,
  /** What a wrong answer costs. */
  penalty: 150,
  answer: 150,
  standings: 200,
};

const PRIZE = { least: 100, most: 1000, step: 10 };

/** A long puzzle's letters turn faster, so that each takes about 25 seconds. */
export function ticksBetweenLetters(letters: number): number {
  return Math.min(150, Math.max(40, Math.floor(1250 / letters)));
}

export function prizeFor(hidden: number, letters: number): number {
  const share = ((PRIZE.most - PRIZE.least) * hidden) / letters;
  return PRIZE.least + Math.floor(share / PRIZE.step) * PRIZE.step;
}

/** Case, accents, spaces and punctuation make no difference, and a sign may be spelt out. */
export function isRight(typed: string, { plain }: PackPuzzle): boolean {
  return spells(plainLetters(inCapitals(typed)).replace(/[^\p{L}]/gu, ''), plain);
}
