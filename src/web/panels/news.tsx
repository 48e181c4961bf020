import type { VNode } from 'preact';
import { Notice } from './notice.tsx';
import { StorageWarning } from './storage-warning.tsx';

/** What the page itself has to tell the player. */
export function News(): VNode {
  return (
    <>
      <StorageWarning />
      <Notice />
    </>
  );
}
