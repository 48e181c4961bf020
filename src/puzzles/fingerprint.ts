import { digestOf } from '../engine/digest.ts';
import type { List } from './list.ts';

/** Names a list by its puzzles, whatever its title. Links depend on this exact sum. */
export function fingerprintOf({ puzzles }: List): string {
  return digestOf(
    puzzles.map(({ text, category = '', clue = '' }) => [text, category, clue]),
    8,
  );
}
