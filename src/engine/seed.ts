import { InputError } from './errors.ts';

export const LONGEST_SEED = 256;

const SEED = new RegExp(`^.{1,${LONGEST_SEED}}$`, 'su');

export function checkSeed(seed: unknown): string {
  if (typeof seed === 'string' && SEED.test(seed)) return seed;
  throw new InputError(`A seed must be text of 1 to ${LONGEST_SEED} characters.`);
}
