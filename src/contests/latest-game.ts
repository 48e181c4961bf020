import { Run } from '../engine/run.ts';

/**
 * The game that a run began last, as a run in which it is the first: the one to take a challenge or
 * a result from. That is the run itself until it goes on to another game. A later one is played
 * again, up to its result.
 */
export function latestGameOf(run: Run): Run {
  const { game, seed, laterGame } = run;
  if (!laterGame) return run;
  const { rulesVersion } = run.heading();
  const alone = new Run(game, { seed, rulesVersion, ...laterGame.deal });
  for (const [waited, action] of run.moves.slice(laterGame.firstMove)) {
    alone.settle();
    if (alone.resultAt) break;
    alone.waitUntil(alone.tick + waited);
    alone.act(action);
  }
  if (run.prompt) alone.settle();
  return alone;
}
