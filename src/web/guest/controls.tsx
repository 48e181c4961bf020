/** The open prompt as buttons, each enabled only for a guest who may use it. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../engine/clock.ts';
import { keyName, typedKey, typingOf } from '../../engine/controls.ts';
import type { RoomGuest } from '../../rooms/guest.ts';
import { isMover, mayUse, type Control, type Own, type Show } from '../../rooms/protocol.ts';

interface ControlsProps {
  guest: RoomGuest;
  show: Show;
  own: Own;
  /** Whether a move would reach the host. */
  isLive: boolean;
}

const KEY_CAPS: Partial<Record<string, string>> = { ' ': 'Space', Backspace: '⌫' };
const PRESSING = [' ', 'Enter'];

export function Controls({ guest, show, own, isLive }: ControlsProps): VNode {
  // While the machine is busy the last prompt's stay in place, so that nothing jumps about.
  const last = useRef(show);
  const isBusy = show.controls.length + show.typing.length === 0;
  if (!isBusy || !show.board) last.current = show;
  const isOpen = !isBusy && guest.pending.every(({ action }) => typedKey(action) !== undefined);
  const mayType = isOpen && isLive && isMover(show, own);
  const mayPress = (control: Control): boolean => isOpen && isLive && mayUse(show, own, control);
  const { typing } = last.current;
  const controls = last.current.controls.filter(({ of }) => (own.isJudge ? of : of !== 'judge'));

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = keyName(event.key);
      const isOnButton =
        event.target instanceof HTMLButtonElement && event.target.matches(':focus-visible');
      if (event.ctrlKey || event.metaKey || (isOnButton && PRESSING.includes(key))) return;
      const control = controls.find(
        (each) => each.keys.includes(key) && !each.isHeld && mayPress(each),
      );
      const action = mayType && typing.includes(key) ? typingOf(key) : !event.repeat && control?.id;
      if (!action) return;
      event.preventDefault();
      guest.move(action);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const groups = [...new Set(controls.map(({ group }) => group))];
  return (
    <>
      {show.input !== null && <p class="typed">{show.input}</p>}
      {groups.map((group) => (
        <div
          key={group}
          class={group ? 'keys' : 'controls'}
          role="group"
          aria-label={group ?? 'Controls'}
        >
          {controls
            .filter((control) => control.group === group)
            .map((control) => {
              const Button = control.isHeld ? HoldButton : PressButton;
              return (
                <Button
                  key={control.id}
                  guest={guest}
                  control={control}
                  isEnabled={mayPress(control)}
                />
              );
            })}
        </div>
      ))}
      {typing.length > 0 && !own.isJudge && (
        <div class="keys" role="group" aria-label="Keys">
          {typing.map((name) => (
            <button
              key={name}
              class={name === 'Enter' ? 'primary' : undefined}
              data-key={name}
              aria-label={name === ' ' ? 'Space' : name}
              disabled={!mayType}
              onClick={() => guest.move(typingOf(name))}
            >
              {KEY_CAPS[name] ?? name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

interface ButtonProps {
  guest: RoomGuest;
  control: Control;
  isEnabled: boolean;
}

function PressButton({ guest, control, isEnabled }: ButtonProps): VNode {
  const { id, label, keys, marked } = control;
  return (
    <button
      class={keys.some((key) => PRESSING.includes(key)) ? 'primary' : undefined}
      data-control={id}
      data-marked={marked}
      aria-label={marked && `${label}, ${marked}`}
      disabled={!isEnabled}
      onClick={() => guest.move(id)}
    >
      {label}
    </button>
  );
}

/** It is timed here, and sent as one move when it is let go. */
function HoldButton({ guest, control: { id, label }, isEnabled }: ButtonProps): VNode {
  const since = useRef<number>(undefined);
  const [isHeld, setHeld] = useState(false);
  const hold = (at?: number): void => {
    since.current = at;
    setHeld(at !== undefined);
  };
  const letGo = ({ timeStamp }: Event): void => {
    if (since.current !== undefined && isEnabled)
      guest.move(
        id,
        Math.round((Math.max(0, timeStamp - since.current) * TICKS_PER_SECOND) / 1000),
      );
    hold();
  };
  return (
    <button
      class={isHeld && isEnabled ? 'hold held' : 'hold'}
      data-control={id}
      disabled={!isEnabled}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        hold(event.timeStamp);
      }}
      onPointerUp={letGo}
      onPointerCancel={() => hold()}
      onKeyDown={(event) => {
        if (!PRESSING.includes(event.key)) return;
        event.preventDefault();
        if (!event.repeat) hold(event.timeStamp);
      }}
      onKeyUp={letGo}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label}
    </button>
  );
}
