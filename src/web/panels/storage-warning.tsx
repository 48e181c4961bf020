import type { VNode } from 'preact';
import { storageFailed } from '../storage/database.ts';
import { standing, takeStorage } from '../storage/ownership.ts';

const WARNINGS = {
  owner:
    'This browser’s storage is full or turned off, so what you do now lasts only until the page closes. Save the recording, or the disk, to keep it.',
  guest:
    'Reels & Wheels was already open in another tab, so nothing that you do here is saved. Taking over goes back to the game that was saved there.',
  ousted: 'Another tab has taken over, so this one has stopped. Your game is safe there.',
};

export function StorageWarning(): VNode | null {
  const owner = standing.value === 'owner';
  if (owner && !storageFailed.value) return null;
  return (
    <div class={owner ? 'panel warning' : 'panel warning urgent'}>
      <p role="alert">{WARNINGS[standing.value]}</p>
      {!owner && (
        <button class="primary" onClick={() => void takeStorage()}>
          Play in this tab
        </button>
      )}
    </div>
  );
}
