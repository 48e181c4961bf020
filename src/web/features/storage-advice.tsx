import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPersistent } from '../store/persistence.ts';

/** A sentence, unless the browser has promised to keep the page's storage. */
export function StorageAdvice(): VNode | null {
  const [isSafe, setSafe] = useState(true);
  useEffect(() => void isPersistent().then(setSafe), []);
  return isSafe ? null : (
    <>It may clear them after a week or more away, so press Save everything, under the games.</>
  );
}
