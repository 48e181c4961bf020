/** A game played again from its seed, under other options. */
import type { Options } from '../../engine/options.ts';
import type { Move } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import { slot, type SlotView } from './game.ts';

/** Stops as the last bet is placed, so that its spin is still to be seen. */
export function upToLastSpin(run: Run, changes: Options): Run<SlotView> {
  const rehearsal = begin(run, {});
  const lastBet = run.moves.map((move) => !make(rehearsal, move).prompt).lastIndexOf(true);
  return run.moves.slice(0, lastBet + 1).reduce(make, begin(run, changes));
}

/** Stops after the last move, at the prompt that follows it if the game itself has got there. */
export function upToNow(run: Run, changes: Options): Run<SlotView> {
  const again = run.moves.reduce(make, begin(run, changes));
  if (run.prompt) again.settle();
  return again;
}

function begin({ seed, options }: Run, changes: Options): Run<SlotView> {
  return new Run<SlotView>(slot, { seed, options: { ...options, ...changes } });
}

function make(run: Run<SlotView>, [waited, action]: Move): Run<SlotView> {
  run.settle();
  run.waitUntil(run.tick + waited);
  run.act(action);
  return run;
}
