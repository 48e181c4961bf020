/** Keys on screen. Each stays down for as long as it is touched, and several may be. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { DeckParts } from '../../player/deck-buttons.tsx';
import { fingerOf } from '../../player/input/hold.ts';
import { isByPointer } from '../../player/input/real-pointer.ts';

/** The signs that BASIC needs most have rows of their own. */
const PLAIN = ['"$()=+-,;:', '1234567890', 'qwertyuiop', 'asdfghjkl⏎', '⇧zxcvbnm.⌫', '<>*/ ←→'];
const SHIFTED = ['[]{}\\|~©£^', "!@#$%&'?_0", 'QWERTYUIOP', 'ASDFGHJKL⏎', '⇧ZXCVBNM.⌫', '<>*/ ↑↓'];

const NAMES: Partial<Record<string, string>> = {
  '⏎': 'Enter',
  '⌫': 'Backspace',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
};

export function Keyboard({ input }: DeckParts): VNode {
  const [isShifted, setShifted] = useState(false);
  const keyFor = (cap: string): VNode => {
    const name = NAMES[cap] ?? cap;
    const press = (who?: string): void => void input.key(name, who);
    if (cap === '⇧')
      return (
        <button aria-label="Shift" aria-pressed={isShifted} onClick={() => setShifted(!isShifted)}>
          {cap}
        </button>
      );
    return (
      <button
        class={name === 'Enter' ? 'primary' : undefined}
        data-key={name}
        aria-label={name === ' ' ? 'Space' : name}
        onPointerDown={(event) => isByPointer(event) && press(fingerOf(event))}
        // A screen reader's click cannot be held, so it is a tap.
        onClick={(event) => isByPointer(event) || press()}
      >
        {cap}
      </button>
    );
  };
  // The deck is drawn again at every tick of a program.
  const rows = useMemo(
    () => (isShifted ? SHIFTED : PLAIN).map((row) => <div>{Array.from(row, keyFor)}</div>),
    [isShifted],
  );
  return (
    // As an application, so that a screen reader lets typing through and does not take it as commands.
    <div class="keys keyboard" role="application" aria-label="Type here" tabIndex={-1}>
      {rows}
    </div>
  );
}
