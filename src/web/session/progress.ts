/** Keeps the page alive through a long replay, and shows how far it has got. */
import { InputError } from '../../engine/errors.ts';
import { slowly, type Progress, type Work } from '../../engine/work.ts';
import type { Notes } from '../widgets/notes.ts';

const TOPIC = 'replaying';
/** How long it works before it lets the page draw, and before it is worth a note. */
const [BUSY_MS, UNNOTICED_MS] = [30, 300];

export function inSight<Result>(notes: Notes, work: Work<Result>): Promise<Result> {
  return withProgress(notes, (progress) => slowly(work, progress));
}

export async function withProgress<Result>(
  notes: Notes,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const start = performance.now();
  let [restedAt, isCancelled] = [start, false];
  const action = { label: 'Cancel', run: () => (isCancelled = true) };
  try {
    return await work(async (progress) => {
      if (performance.now() - restedAt < BUSY_MS) return;
      if (performance.now() - start > UNNOTICED_MS)
        notes.add({ topic: TOPIC, words: 'Replaying…', progress, action, isFixed: true });
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
      if (isCancelled) throw new InputError('The replay was cancelled.');
    });
  } finally {
    notes.withdraw(TOPIC);
  }
}
