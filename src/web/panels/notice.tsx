import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { notice } from '../state.ts';
import { storageFailed } from '../storage/database.ts';

export function Notice({ text = notice }: { text?: Signal<string> }): VNode | null {
  if (!text.value) return null;
  return (
    <div class="notice">
      <p role="alert">{text}</p>
      <button class="quiet" aria-label="Dismiss" onClick={() => (text.value = '')}>
        ×
      </button>
    </div>
  );
}

export function StorageWarning(): VNode | null {
  if (!storageFailed.value) return null;
  return (
    <div class="notice">
      <p role="alert">
        This browser’s storage is full or turned off, so what you do now lasts only until the page
        closes. Save the recording, or the disk, to keep it.
      </p>
    </div>
  );
}
