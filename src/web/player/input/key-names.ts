import { inCapitals, plainLetters } from '../../../puzzles/letters.ts';

/**
 * The keys that a press stands for on machines that know only A to Z. Ñ is N and ß is SS, and a
 * letter of another alphabet is the Latin one that shares its key.
 */
export function keysFor({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string[] {
  if (!/^\p{L}$/u.test(key)) return [key];
  const letters = plainLetters(inCapitals(key));
  if (/^[A-Z]+$/.test(letters)) return letters.split('');
  return [/^Key([A-Z])$/.exec(code)?.[1] ?? key];
}
