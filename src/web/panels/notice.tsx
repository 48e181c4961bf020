import type { VNode } from 'preact';
import { notice } from '../state.ts';

export function Notice(): VNode | null {
  if (!notice.value) return null;
  return (
    <div class="notice">
      <p role="alert">{notice}</p>
      <button class="quiet" aria-label="Dismiss" onClick={() => (notice.value = '')}>
        ×
      </button>
    </div>
  );
}
