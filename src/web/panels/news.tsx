import type { VNode } from 'preact';
import { updateOffer } from '../offline/start.ts';
import { Notice } from './notice.tsx';
import { StorageWarning } from './storage-warning.tsx';

/** What the page itself has to tell the player. */
export function News(): VNode {
  const UpdateOffer = updateOffer.value;
  return (
    <>
      <StorageWarning />
      <Notice />
      {UpdateOffer && <UpdateOffer />}
    </>
  );
}
