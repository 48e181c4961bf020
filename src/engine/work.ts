/** Work that replays a recording, which takes long if a program ran for hours. */
import { InputError } from './errors.ts';

/** After each slice it yields the share that is done of its present replay, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

/** Is told that share. It may take its time, and cancels by throwing. */
export type Progress = (share: number) => Promise<void>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A slice at a time, so that a host stays alive. */
export async function slowly<Result>(work: Work<Result>, progress?: Progress): Promise<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await progress?.(step.value);
  }
}

/** Nothing, if the work refuses its input. Cancelling it is no refusal. */
export function* unlessRefused<Result>(work: Work<Result>): Work<Result | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
