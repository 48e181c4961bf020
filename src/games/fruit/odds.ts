import type { Odds } from '../../engine/game.ts';
import { at, range, sum } from '../../engine/lists.ts';
import { fraction, percent } from '../../engine/words.ts';
import { FRUITS, GAMES_PER_HOLD, REELS, STAKE, winFor } from './rules.ts';

/** Every strip has each fruit once, so these are equally likely whichever strips were drawn. */
const LINES = FRUITS.flatMap((a) => FRUITS.flatMap((b) => FRUITS.map((c) => [a, b, c])));

/** Holds come one time in four, so each round of looking ahead leaves a quarter of the error. */
const LOOK_AHEAD = 30;

export function odds(): Odds {
  const wins = LINES.map((line) => winFor(line)?.pence ?? 0);
  const hits = wins.filter((pence) => pence > 0).length;
  const staked = LINES.length * STAKE;
  const figures = {
    hitRate: hits / LINES.length,
    returnToPlayer: sum(wins) / staked,
    returnWithBestHolds: winWithBestHolds(wins) / STAKE,
  };
  return {
    figures,
    lines: [
      `Games that win, without holds: ${fraction(hits, LINES.length)} (${percent(figures.hitRate)})`,
      `Return, without holds: ${fraction(sum(wins), staked)} (${percent(figures.returnToPlayer)})`,
      `Return, with the best holds: ${percent(figures.returnWithBestHolds)}`,
    ],
  };
}

/**
 * The long-run win a game, by value iteration: a hold is worth its next win and also the line that
 * it leaves for the hold after. `worth` is what each line showing is worth over the games to come.
 */
function winWithBestHolds(wins: readonly number[]): number {
  // For each choice of reels to hold, what each line would keep.
  const choices = range(1 << REELS).map((held) =>
    LINES.map((line) => line.filter((_, reel) => held & (1 << reel)).join()),
  );
  let worth = wins.map(() => 0);
  let gain = 0;
  for (let round = 0; round < LOOK_AHEAD; round++) {
    const landing = worth.map((value, line) => value + at(wins, line));
    const free = sum(landing) / landing.length;
    const byChoice = choices.map((kept) => averageAmongAlike(landing, kept));
    const next = landing.map((_, line) => {
      const best = Math.max(...byChoice.map((values) => at(values, line)));
      return free + (best - free) / GAMES_PER_HOLD;
    });
    gain = at(next, 0) - at(worth, 0);
    worth = next;
  }
  return gain;
}

/** Replaces each value by the average of those that share its key. */
function averageAmongAlike(values: readonly number[], keys: readonly string[]): number[] {
  const totals = new Map<string, number>();
  keys.forEach((key, index) => totals.set(key, (totals.get(key) ?? 0) + at(values, index)));
  return keys.map((key) => ((totals.get(key) ?? 0) * totals.size) / keys.length);
}
