import { useLayoutEffect, useState } from 'preact/hooks';
import type { Store } from '../store/store.ts';

/** Has a component drawn again whenever the store changes. */
export function useStore(store: Store): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
}
