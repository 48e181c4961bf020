import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';

export function CopyBox({ label, text }: { label: string; text: string }): VNode {
  const last = useSignal({ text: '', said: '' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      last.value = { text, said: 'Copied' };
    } catch {
      last.value = { text, said: 'Copy it from the box' };
    }
  };
  const box = {
    readOnly: true,
    'aria-label': label,
    value: text,
    onFocus: (event: { currentTarget: { select(): void } }) => event.currentTarget.select(),
  };
  return (
    <div class="copy-box">
      {text.includes('\n') ? <textarea rows={5} {...box} /> : <input {...box} />}
      <button class="primary" onClick={() => void copy()}>
        {last.value.text === text ? last.value.said : 'Copy'}
      </button>
    </div>
  );
}
