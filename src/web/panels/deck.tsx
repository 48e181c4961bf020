import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import type { Prompt } from '../../engine/script.ts';
import { countdownIsHeld, startCountdown } from '../countdown.ts';
import { followScript } from '../state.ts';
import { ControlButton, KeyButton } from './deck-buttons.tsx';

/**
 * The open prompt as real buttons. While the machine is busy the last prompt's stay in place, out of
 * use, so that nothing jumps about and the focus is not lost.
 */
export function Deck({ run }: { run: Run }): VNode {
  const last = useRef<{ run: Run; prompt: Prompt | undefined }>({ run, prompt: undefined });
  followScript();
  const open = run.prompt;
  if (open || last.current.run !== run) last.current = { run, prompt: open };
  const { controls = [], typing = [] } = last.current.prompt ?? {};
  const groups = new Set(controls.map(({ group }) => group));
  return (
    <section class="deck" aria-label="Controls" tabIndex={-1} data-home>
      {countdownIsHeld.value && (
        <button class="primary" onClick={startCountdown}>
          Start the clock
        </button>
      )}
      {[...groups].map((name) => (
        <div
          key={name ?? ''}
          class={name?.toLowerCase() ?? 'controls'}
          role={name ? 'group' : undefined}
          aria-label={name}
        >
          {controls
            .filter(({ group }) => group === name)
            .map((control) => (
              <ControlButton key={control.id} control={control} busy={!open} />
            ))}
        </div>
      ))}
      {typing.length > 0 && (
        // As an application, so that a screen reader lets typing through and does not take it as commands.
        <div key="keys" class="keys" role="application" aria-label="Type here" tabIndex={-1}>
          {typing.map((name) => (
            <KeyButton
              key={name}
              name={name}
              busy={!open}
              isUsual={name === 'Enter' && controls.length === 0}
            />
          ))}
        </div>
      )}
    </section>
  );
}
