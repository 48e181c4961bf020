import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { notice } from '../state.ts';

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
