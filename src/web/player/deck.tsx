import type { ComponentType, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import type { Prompt } from '../../engine/script.ts';
import { ControlButton, KeyButton, type DeckParts } from './deck-buttons.tsx';

export const KEYS = '.keys';
export const USUAL_CHOICE =
  ':is(.primary, .controls > :only-child:not([aria-keyshortcuts="Escape"])):enabled';

/**
 * The open prompt as real buttons. While the machine is busy the last prompt's stay in place, out of
 * use, so that nothing jumps about and the focus is not lost.
 */
export function Deck({
  Keyboard,
  ...parts
}: DeckParts & { Keyboard?: ComponentType<DeckParts> }): VNode | null {
  const { driver, settings } = parts.input;
  const { run, playback } = driver.source.value;
  const last = useRef<{ run: Run; prompt: Prompt | undefined }>({ run, prompt: undefined });
  if (playback) return null;
  if (run.prompt || last.current.run !== run) last.current = { run, prompt: run.prompt };
  const busy = settings.value.locked || !run.prompt;
  const { controls = [], typing = [], takes } = last.current.prompt ?? {};
  const groups = new Set(controls.map(({ group }) => group));
  const isOnlyTyping = controls.every(({ keys }) => keys.includes('Escape'));
  return (
    <div class="deck-buttons">
      {run.isSkippable && !settings.value.locked && (
        <button
          class="skip"
          onClick={(event) => parts.clicks.counts(event, undefined) && parts.input.skip()}
        >
          Skip their turn
        </button>
      )}
      {driver.pacer.isHeld.value && (
        <div class="controls">
          <button class="primary start-clock" onClick={() => driver.startCountdown()}>
            Start the clock
          </button>
        </div>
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
              <ControlButton key={control.id} {...parts} control={control} busy={busy} />
            ))}
        </div>
      ))}
      {Keyboard && takes && <Keyboard key="keyboard" {...parts} />}
      {typing.length > 0 && !(Keyboard && takes) && (
        // As an application, so that a screen reader lets typing through and does not take it as commands.
        <div key="keys" class="keys" role="application" aria-label="Type here" tabIndex={-1}>
          {typing.map((name) => (
            <KeyButton
              key={name}
              {...parts}
              name={name}
              busy={busy}
              isUsual={name === 'Enter' && isOnlyTyping}
            />
          ))}
        </div>
      )}
    </div>
  );
}
