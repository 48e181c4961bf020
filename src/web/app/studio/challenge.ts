import { dealOf } from '../../../contests/terms.ts';
import { defaultOf } from '../../../engine/options.ts';
import type { Recording } from '../../../engine/recording.ts';
import { Run } from '../../../engine/run.ts';
import { shippedNameOf } from '../../../formats/shipped-files.ts';
import { addressOf } from '../address.ts';

/** An address that deals a run's luck or, if its puzzles must go too, a recording with no moves. */
export function challengeOf(run: Run): string | Recording {
  const { game } = run;
  const deal = dealOf(run);
  const [bytes] = Object.values(deal.disk ?? {});
  const file = bytes && shippedNameOf(bytes);
  if (bytes && !file) return new Run(game, deal).recording();
  const chosen = Object.entries(deal.options).filter(
    ([name, value]) => value !== defaultOf(game.options[name] ?? []),
  );
  const disk = game.drive && 'shipped';
  return addressOf({ game: game.id, seed: deal.seed, ...Object.fromEntries(chosen), file, disk });
}
