import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import type { Prompt } from '../../engine/script.ts';
import { attempt, press } from '../play.ts';
import { revision } from '../state.ts';

const KEY_CAPS: Partial<Record<string, string>> = { ' ': 'Space', Backspace: '⌫' };

/**
 * The open prompt as real buttons. While the machine is busy the last prompt's stay in place, out of
 * use, so that nothing jumps about and the focus is not lost.
 */
export function Deck({ run }: { run: Run }): VNode {
  const last = useRef<{ run: Run; prompt: Prompt | undefined }>({ run, prompt: undefined });
  const open = revision.value > 0 ? run.prompt : undefined;
  if (open || last.current.run !== run) last.current = { run, prompt: open };
  const { controls = [], typing = [] } = last.current.prompt ?? {};
  return (
    <section class="deck" aria-label="Controls">
      <div class="controls">
        {controls.map(({ id, label, enabled, keys: [key] }) => (
          <button
            key={id}
            data-control={open && id}
            disabled={!enabled}
            aria-disabled={open ? undefined : true}
            onClick={() => press(id)}
          >
            {label}
            {key && key !== label && <kbd aria-hidden="true">{KEY_CAPS[key] ?? key}</kbd>}
          </button>
        ))}
      </div>
      <div class="keys">
        {typing.map((key) => (
          <button
            key={key}
            data-key={open && key}
            aria-label={key === ' ' ? 'Space' : key}
            aria-disabled={open ? undefined : true}
            onClick={() => attempt((session) => session.key(key))}
          >
            {KEY_CAPS[key] ?? key}
          </button>
        ))}
      </div>
    </section>
  );
}
