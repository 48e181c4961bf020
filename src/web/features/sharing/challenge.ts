import { dealOf } from '../../../contests/terms.ts';
import { defaultOf } from '../../../engine/options.ts';
import type { Recording } from '../../../engine/recording.ts';
import { Run } from '../../../engine/run.ts';
import { shippedNameOf } from '../../../formats/shipped-files.ts';
import { queryOf } from '../../session/address.ts';

/** A recording with no moves, which deals a run's luck again. */
export function challengeOf(run: Run): Recording {
  const { rulesVersion } = run.heading();
  return new Run(run.game, { ...dealOf(run), rulesVersion }).recording();
}

/** The same as a query, which can be read and changed, unless the user's own puzzles must go too. */
export function plainChallengeOf(run: Run): string | undefined {
  const { game } = run;
  const deal = dealOf(run);
  const [bytes] = Object.values(deal.disk ?? {});
  const file = bytes && shippedNameOf(bytes);
  if (bytes && !file) return undefined;
  const chosen = Object.entries(deal.options).filter(
    ([name, value]) => value !== defaultOf(game.options[name] ?? []),
  );
  return queryOf({ game: game.id, seed: deal.seed, ...Object.fromEntries(chosen), file });
}
