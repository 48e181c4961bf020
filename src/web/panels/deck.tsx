import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Control } from '../../engine/controls.ts';
import type { Run } from '../../engine/run.ts';
import type { Prompt } from '../../engine/script.ts';
import { beginHold, POINTER } from '../input/hold.ts';
import { attempt, press } from '../play.ts';
import { useRevision } from '../state.ts';

const KEY_CAPS: Partial<Record<string, string>> = {
  ' ': 'Space',
  Backspace: '⌫',
  Delete: 'Del',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
};

/**
 * The open prompt as real buttons. While the machine is busy the last prompt's stay in place, out of
 * use, so that nothing jumps about and the focus is not lost.
 */
export function Deck({ run }: { run: Run }): VNode {
  const last = useRef<{ run: Run; prompt: Prompt | undefined }>({ run, prompt: undefined });
  useRevision();
  const open = run.prompt;
  if (open || last.current.run !== run) last.current = { run, prompt: open };
  const { controls = [], typing = [] } = last.current.prompt ?? {};
  const buttons = (small: boolean): VNode[] =>
    controls
      .filter(({ cap }) => (cap?.length === 1) === small)
      .map((control) => <ControlButton key={control.id} control={control} busy={!open} />);
  return (
    <section class="deck" aria-label="Controls">
      <div class="controls">{buttons(false)}</div>
      <div class="caps">{buttons(true)}</div>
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

function ControlButton({ control, busy }: { control: Control; busy: boolean }): VNode {
  const { id, label, cap, enabled, gesture, keys } = control;
  const [key] = keys;
  const held = gesture === 'hold';
  return (
    <button
      class={gesture}
      data-control={busy ? undefined : id}
      disabled={!enabled}
      aria-disabled={busy || undefined}
      aria-label={cap === undefined ? undefined : label}
      onPointerDown={() => held && beginHold(id, POINTER)}
      // A click that no pointer made cannot be held, so that hold lasts until `release` is pressed.
      onClick={({ detail }) => (!held || detail === 0) && press(id)}
    >
      {cap ?? label}
      {key && cap === undefined && <kbd aria-hidden="true">{KEY_CAPS[key] ?? key}</kbd>}
    </button>
  );
}
