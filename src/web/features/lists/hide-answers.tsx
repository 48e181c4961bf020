import type { VNode } from 'preact';
import type { Store } from '../../store/store.ts';
import { listSettingsOf } from './settings.ts';

export function HideAnswers({ store, onChange }: { store: Store; onChange?: () => void }): VNode {
  const settings = listSettingsOf(store);
  const { hidesAnswers } = settings.value;
  const toggle = (): void => {
    settings.change({ hidesAnswers: !hidesAnswers });
    onChange?.();
  };
  return (
    <label class="check">
      <input type="checkbox" checked={hidesAnswers} onChange={toggle} /> Hide the answers
    </label>
  );
}
