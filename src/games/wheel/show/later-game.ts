/**
 * A session's later games go on with its luck and leave out the puzzles that have come. The option
 * `after` holds both, so that a new session can begin with such a game. Its numbers are the draws
 * made from each stream, 1 if the first seat begins, and the places of the used puzzles in the pack.
 */
import type { Deal } from '../../../engine/game.ts';
import type { St } from '../st.ts';
import type { Pack } from './pack.ts';

const STREAMS = ['games', 'puzzles', 'spins', 'slips', 'rivals'] as const;

/** For the game that is about to begin. */
export function laterDeal(
  { stage, luck, usedPuzzles, lastFile: file = '' }: St,
  names: readonly string[],
  pack: Pack,
  firstSeatBegins: boolean,
): Omit<Deal, 'seed'> {
  const after = [
    ...STREAMS.map((name) => luck[name].draws),
    Number(firstSeatBegins),
    ...[...pack.puzzles.keys()].flatMap((key, place) => (usedPuzzles.has(key) ? [place] : [])),
  ].join('.');
  return {
    options: { ...stage.options, start: 'wheel', players: names.join(), file, after },
    disk: { [file]: pack.bytes },
  };
}

/** Brings a new session to where `after` says. Returns whether the first seat begins. */
export function skipEarlierGames({ luck, usedPuzzles }: St, pack: Pack, after: string): boolean {
  const numbers = after.split('.').map(Number);
  for (const name of STREAMS) luck[name].skip(numbers.shift() ?? 0);
  const [firstSeatBegins, ...used] = numbers;
  const keys = [...pack.puzzles.keys()];
  for (const place of used) usedPuzzles.add(keys[place] ?? '');
  return firstSeatBegins === 1;
}
