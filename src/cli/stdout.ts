import { Failure } from './failure.ts';

export function print(text: string): void {
  // In two writes, since Node reports a full disk only when a write stores nothing at all.
  process.stdout.write(text);
  process.stdout.write('\n');
}

/** A reader that stops early, as `head` does, is no fault. The work goes on, for its exit status. */
export function watchOutput(): void {
  let isReported = false;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || isReported) return;
    isReported = true;
    new Failure('Standard output', error).report();
  });
  process.stderr.on('error', () => undefined);
}
