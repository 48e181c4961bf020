/** The browser's side of keeping things. There is no `storage` or `locks` on plain HTTP. */
import type { Store } from './store.ts';

const browser = (): Partial<Navigator> => navigator;

export async function isPersistent(): Promise<boolean> {
  return (
    (await browser()
      .storage?.persisted()
      .catch(() => false)) ?? false
  );
}

/** Firefox asks the user, so this waits until there is a puzzle or a score of theirs to keep. */
export function askToPersistWhenNeeded(store: Store): void {
  const stop = store.subscribe(({ kind }) => {
    if (kind !== 'disk written') return;
    stop();
    browser()
      .storage?.persist()
      .catch(() => undefined);
  });
}

/** A tab of the first release writes as if it were alone, until its lock is taken from it. */
export function stopFirstRelease(): void {
  browser()
    .locks?.request('reels-and-wheels', { steal: true }, () => undefined)
    .catch(() => undefined);
}
