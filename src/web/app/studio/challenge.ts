import type { Recording } from '../../../engine/recording.ts';
import { Run } from '../../../engine/run.ts';
import type { GamePage } from '../../games/card.ts';

/** A recording with no moves that deals a run's luck, holding only its first game's file. */
export function challengeOf(run: Run, page: GamePage): Recording {
  const { game, seed, options, disk } = run;
  const files = disk.files();
  const chosen = Object.entries(game.options).flatMap(([option, choice]) => {
    const name =
      choice instanceof RegExp && disk.opened.find((each) => choice.test(each) && each in files);
    return name ? [[option, name] as const] : [];
  });
  const kept = Object.entries(files).filter(([name]) => chosen.some(([, each]) => each === name));
  // With no file chosen yet, the friend chooses among the shipped ones.
  const setup = {
    seed,
    options: { ...options, ...page.challengeOptions, ...Object.fromEntries(chosen) },
    disk: kept.length > 0 ? Object.fromEntries(kept) : undefined,
  };
  return new Run(game, setup).recording();
}
