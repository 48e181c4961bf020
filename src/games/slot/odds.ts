import type { Odds } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { percent } from '../../engine/words.ts';
import { nextSeed, SEEDS } from '../../machines/sinclair/rnd.ts';
import { multiplier, RULES, SYMBOLS, type Rules } from './rules.ts';

interface Figures {
  hitRate: number;
  returnToPlayer: number;
  /** How many of the seeds pay each multiplier. */
  wins: Record<number, number>;
}

export function odds(): Odds {
  const figures = RULES.map((rules) => [rules, figuresFor(rules)] as const);
  return {
    figures: Object.fromEntries(figures),
    lines: figures.map(([rules, { hitRate, returnToPlayer, wins }]) => {
      const counts = Object.entries(wins).map(([times, seeds]) => `${seeds} pay ×${times}`);
      return (
        `With the ${rules} rules, ${percent(hitRate)} of games win and the return is ` +
        `${percent(returnToPlayer)} (of ${SEEDS} seeds, ${counts.join(', ')})`
      );
    }),
  };
}

/** Plays one game from each seed that RAND can give. */
function figuresFor(rules: Rules): Figures {
  const wins: Record<number, number> = {};
  for (let seed = 0; seed < SEEDS; seed++) {
    // RND visits every seed, so the counts are the same whether or not line 50 draws first.
    let state = seed;
    const symbol = (): number => Math.floor(((state = nextSeed(state)) / SEEDS) * SYMBOLS);
    const times = multiplier([symbol(), symbol(), symbol()], rules);
    if (times > 0) wins[times] = (wins[times] ?? 0) + 1;
  }
  const paid = Object.entries(wins).map(([times, seeds]) => Number(times) * seeds);
  return { hitRate: sum(Object.values(wins)) / SEEDS, returnToPlayer: sum(paid) / SEEDS, wins };
}
