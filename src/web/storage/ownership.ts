/** One tab at a time owns the storage, so that two cannot write over each other. */
import { signal } from '@preact/signals';

const LOCK = 'reels-and-wheels';

/** A page that is being refreshed lets go of the lock a moment after its successor asks. */
const PATIENCE_MS = 600;

/** A `guest` came second and plays in memory. An `ousted` tab was the owner, and has stopped. */
export const standing = signal<'owner' | 'guest' | 'ousted'>('owner');

/** Settles once it is known whether this tab is the owner. */
export const claimed = claim({ signal: AbortSignal.timeout(PATIENCE_MS) }).then((won) => {
  if (!won) standing.value = 'guest';
});

/** Ousts the owner, and starts again from whatever it stored. */
export async function takeStorage(): Promise<void> {
  await claim({ steal: true });
  location.reload();
}

function claim(options: LockOptions): Promise<boolean> {
  // There are no locks on a page that is served over plain HTTP to another machine.
  if (!('locks' in navigator)) return Promise.resolve(true);
  return new Promise((resolve) => {
    let held = false;
    const holdForEver = (): Promise<never> => {
      held = true;
      resolve(true);
      return new Promise(() => undefined);
    };
    navigator.locks.request(LOCK, options, holdForEver).catch((error: unknown) => {
      if (held) standing.value = 'ousted';
      // A browser that refuses locks refuses storage too, and that has its own warning.
      else resolve((error as Error).name === 'SecurityError');
    });
  });
}
