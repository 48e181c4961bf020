import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeMenu } from '../widgets/close-menu.ts';
import type { App } from './app.ts';
import { goHome } from './focus-home.ts';

interface PopoverProps {
  app: App;
  label: string;
  /** The outline of its sign, in a box of 12 by 12. */
  sign: string;
  children: ComponentChildren;
}

/** A button of the bar, and the panel that drops from it. Choosing a command puts the panel away. */
export function Popover({ app, label, sign, children }: PopoverProps): VNode {
  const id = useId();
  // After the first picture, which should not wait for it.
  const [isFilled, setFilled] = useState(false);
  useEffect(() => setFilled(true), []);
  const button = useRef<HTMLButtonElement>(null);
  const { openMenu } = app;
  const forget = (): void => {
    if (openMenu.peek() === id) openMenu.value = undefined;
  };
  useLayoutEffect(() => forget, []);

  const onBeforeToggle = (event: ToggleEvent & { currentTarget: HTMLElement }): void => {
    // `toggle` is too late for this: it is queued, and the next click can overtake it.
    if (event.newState === 'open') openMenu.value = id;
    else forget();
    const { style } = event.currentTarget;
    const { right = 0, bottom = 0 } = button.current?.getBoundingClientRect() ?? {};
    style.setProperty('--right', `${document.documentElement.clientWidth - right}px`);
    style.setProperty('--top', `${bottom}px`);
  };
  const onToggle = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const focused = document.activeElement;
    const isLost = focused === document.body || currentTarget.contains(focused);
    if (!openMenu.peek() && isLost) goHome();
  };
  const putAway = ({ target }: Event): void => {
    const isCommand =
      target instanceof Element && target.closest('a, button:not([data-keeps-open]), [type=file]');
    if (isCommand) closeMenu();
  };
  const onKey = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const panel = event.currentTarget;
    const isNear = (focused: Element | null): boolean =>
      focused === button.current || panel.contains(focused);
    if (event.key === 'Tab') setTimeout(() => !isNear(document.activeElement) && closeMenu());
    else stepByArrows(event);
  };
  return (
    <>
      <button ref={button} popovertarget={id} onKeyDown={stepByArrows}>
        {label} <Sign path={sign} />
      </button>
      <div
        id={id}
        class="menu-panel"
        popover="auto"
        onBeforeToggle={onBeforeToggle}
        onToggle={onToggle}
        onClick={putAway}
        onKeyDown={onKey}
      >
        {isFilled && children}
      </div>
    </>
  );
}

function stepByArrows(event: KeyboardEvent): void {
  const panel = document.querySelector(':popover-open');
  // The choices of display have only these keys to move among them.
  if (!panel?.querySelector('button') || !/^Arrow(Up|Down)$/.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  const items = [
    ...panel.querySelectorAll<HTMLElement>(
      'a, button:enabled, input:not([type=radio]:not(:checked))',
    ),
  ];
  const place = items.findIndex((item) => item === document.activeElement);
  items.at(event.key === 'ArrowUp' ? Math.max(place, 0) - 1 : (place + 1) % items.length)?.focus();
}

/** Drawn, since finding a font that has such a character takes longer than the whole bar. */
function Sign({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 12 12" width="12" height="12" fill="currentColor" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
