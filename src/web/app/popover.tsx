import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from './app.ts';
import { steer, steeredWidget } from './gamepad/steering.ts';
import { goHome } from './home.ts';

interface PopoverProps {
  app: App;
  label: string;
  sign: string;
  children: ComponentChildren;
}

/** A button of the bar, and the panel that drops from it. Choosing a command puts the panel away. */
export function Popover({ app, label, sign, children }: PopoverProps): VNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const followMenus = (): void =>
    void (app.isMenuOpen.value = !!document.querySelector(':popover-open'));
  useLayoutEffect(() => () => queueMicrotask(followMenus), []);

  const place = ({ currentTarget: { style } }: { currentTarget: HTMLElement }): void => {
    const { right = 0, bottom = 0 } = button.current?.getBoundingClientRect() ?? {};
    style.setProperty('--right', `${document.documentElement.clientWidth - right}px`);
    style.setProperty('--top', `${bottom}px`);
  };
  const onToggle = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    followMenus();
    const focused = document.activeElement;
    const isLost = focused === document.body || currentTarget.contains(focused);
    if (!app.isMenuOpen.peek() && isLost) goHome();
  };
  const putAway = ({ target, currentTarget }: Event & { currentTarget: HTMLElement }): void => {
    const isCommand =
      target instanceof Element && target.closest('a, button:not([data-keeps-open]), [type=file]');
    if (isCommand) hide(currentTarget);
  };
  const onKey = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const panel = event.currentTarget;
    const isNear = (focused: Element | null): boolean =>
      focused === button.current || panel.contains(focused);
    if (event.key === 'Tab') setTimeout(() => !isNear(document.activeElement) && hide(panel));
    else stepByArrows(event);
  };
  return (
    <>
      <button ref={button} popovertarget={id} onKeyDown={stepByArrows}>
        {label} <span aria-hidden="true">{sign}</span>
      </button>
      <div
        id={id}
        class="menu-panel"
        popover="auto"
        onBeforeToggle={place}
        onToggle={onToggle}
        onClick={putAway}
        onKeyDown={onKey}
      >
        {children}
      </div>
    </>
  );
}

function hide(panel: HTMLElement): void {
  if (panel.matches(':popover-open')) panel.hidePopover();
}

function stepByArrows(event: KeyboardEvent): void {
  const panel = document.querySelector(':popover-open');
  if (!panel || !/^Arrow(Up|Down)$/.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  if (panel.contains(document.activeElement)) steer(event.key === 'ArrowUp' ? 'up' : 'down');
  else steeredWidget();
}
