/** Long work on the page's own thread, which shows its progress and can be cancelled. */
import { counted } from '../../../engine/words.ts';

/** How long it works before it lets the page answer the player. */
const SLICE_MS = 25;

/** Is told the share that is done, often. It rejects once the work has been cancelled. */
export type Report = (share: number) => Promise<void>;

export function reporter(signal: AbortSignal, onProgress: (share: number) => void): Report {
  let restAt = 0;
  return async (share) => {
    signal.throwIfAborted();
    if (performance.now() < restAt) return;
    onProgress(share);
    await nextTask();
    restAt = performance.now() + SLICE_MS;
  };
}

/** Nothing, until the pace is known, or if the wait is short. */
export function timeLeft(share: number, elapsedMs: number): string {
  const minutes = Math.round((elapsedMs * (1 - share)) / share / 60_000);
  return elapsedMs > 3000 && share > 0 && minutes > 0
    ? `About ${counted(minutes, 'minute')} left.`
    : '';
}

/** A timer would wait a second or more in a tab that is out of sight. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
