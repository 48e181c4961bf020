import type { VNode } from 'preact';
import { typingOf, type Control } from '../../engine/controls.ts';
import type { DoubleClicks } from './input/double-click.ts';
import { focusedNear } from './input/focus.ts';
import { POINTER } from './input/hold.ts';
import type { Input } from './input/input.ts';
import { PRESSING } from './input/keyboard.ts';
import { isByPointer } from './input/real-pointer.ts';

export interface DeckParts {
  input: Input;
  clicks: DoubleClicks;
}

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

export function ControlButton(props: DeckParts & { control: Control; busy: boolean }): VNode {
  const { input, clicks, control, busy } = props;
  const { id, label, cap, group, marked, enabled, gesture, keys } = control;
  const [key] = keys;
  const held = gesture === 'hold';
  const isUsual = keys.some((each) => PRESSING.test(each));
  const holdByKey = (event: KeyboardEvent): void => {
    if (!held || !PRESSING.test(event.key)) return;
    event.preventDefault();
    if (!event.repeat) input.press(id, event.code);
  };
  return (
    <button
      ref={marked && keys.length === 0 ? keepInSight : undefined}
      class={classes(gesture, isUsual && 'primary', marked && 'marked')}
      data-control={busy ? undefined : id}
      disabled={!enabled}
      aria-disabled={busy || undefined}
      aria-label={marked ? `${label}, ${marked}` : label}
      aria-keyshortcuts={key === ' ' ? 'Space' : key}
      onPointerDown={(event) =>
        held && isByPointer(event) && !clicks.isSecondPress(event) && input.press(id, POINTER)
      }
      onKeyDown={holdByKey}
      // A screen reader's click cannot be held, so that hold lasts until `release` is pressed.
      onClick={(event) =>
        !(held && isByPointer(event)) && clicks.counts(event, control) && input.press(id)
      }
    >
      {cap ?? label}
      {key && !group && <kbd aria-hidden="true" data-cap={KEY_CAPS[key] ?? key} />}
    </button>
  );
}

export function KeyButton(
  props: DeckParts & { name: string; busy: boolean; isUsual: boolean },
): VNode {
  const { input, clicks, name, busy, isUsual } = props;
  const clicked = { id: typingOf(name), keys: [name] };
  const cap = KEY_CAPS[name] ?? name;
  return (
    <button
      class={classes(name.length > 1 && 'named', cap.length > 1 && 'word', isUsual && 'primary')}
      data-key={busy ? undefined : name}
      aria-label={cap.length > 1 ? cap : name}
      aria-disabled={busy || undefined}
      onClick={(event) => clicks.counts(event, clicked) && input.key(name)}
    >
      {cap}
    </button>
  );
}

/**
 * For the selection or the cursor, in a group that is too long to be seen whole. A shadow root
 * without the focus must not scroll the page around it.
 */
function keepInSight(button: HTMLElement | null): void {
  queueMicrotask(() => {
    if (button && focusedNear(button))
      button.scrollIntoView({ block: 'nearest', inline: 'center' });
  });
}

function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
