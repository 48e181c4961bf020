import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';

/** A recording with no moves that deals a run's luck, holding only the file that was last chosen. */
export function challengeOf({ game, seed, options, disk }: Run): Recording {
  const files = disk.files();
  const chosen = Object.entries(game.options).flatMap(([option, choice]) => {
    const name =
      choice instanceof RegExp &&
      disk.opened.findLast((each) => choice.test(each) && each in files);
    return name ? [[option, name] as const] : [];
  });
  const kept = Object.entries(files).filter(([name]) => chosen.some(([, each]) => each === name));
  // With no file chosen yet, the friend chooses among the shipped ones.
  const setup = {
    seed,
    options: { ...options, ...Object.fromEntries(chosen) },
    disk: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };
  return new Run(game, setup).recording();
}
