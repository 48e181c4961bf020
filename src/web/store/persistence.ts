/** Asking the browser not to clear the page's storage. There is no `storage` on plain HTTP. */
import type { Store } from './store.ts';

const storage = (): StorageManager | undefined => (navigator as Partial<Navigator>).storage;

export async function isPersistent(): Promise<boolean> {
  const persisted = storage()?.persisted();
  return (await persisted?.catch(() => false)) ?? false;
}

/** Firefox asks the user, so this waits until there is something of theirs to lose. */
export function askToPersistWhenNeeded(store: Store): void {
  const stop = store.subscribe(({ kind }) => {
    if (kind !== 'saved') return;
    stop();
    storage()
      ?.persist()
      .catch(() => undefined);
  });
}
