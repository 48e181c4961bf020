import type { VNode } from 'preact';
import type { Host } from '../../card.ts';
import { memoryOf } from './memory.ts';

export function HideAnswers({ host, onChange }: { host: Host; onChange?: () => void }): VNode {
  const memory = memoryOf(host);
  const { hidesAnswers } = memory.value;
  const toggle = (): void => {
    memory.change({ hidesAnswers: !hidesAnswers });
    onChange?.();
  };
  return (
    <label class="check">
      <input type="checkbox" checked={hidesAnswers} onChange={toggle} /> Hide the answers
    </label>
  );
}
