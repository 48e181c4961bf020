/** Keeps the focus somewhere useful. */
import { isByPointer } from './real-pointer.ts';

interface Places {
  /** Where keys go to the game, and Tab leads to the first control. */
  home: () => HTMLElement | null;
  /** Where the focus goes when its element does, if not home. */
  next?: () => HTMLElement | null;
  /** The parts of the scope that look after their own. */
  except?: string;
}

export function keepFocus(
  scope: HTMLElement,
  { home, next, except }: Places,
  signal?: AbortSignal,
): void {
  const isOurs = (target: EventTarget | null): target is Element =>
    target instanceof Element && !(except && target.closest(except));
  let last: Element | undefined;
  const check = (): void => {
    if (!last) return;
    const isGone = !last.isConnected || last.matches(':disabled');
    if (!isGone && last === focusedNear(scope)) return;
    last = undefined;
    if (isGone) focusOn(next?.() ?? home());
  };
  // A button that was clicked would keep the focus, and then Space would press it again.
  const refuseFocus = (event: MouseEvent): void => {
    const { target } = event;
    if (!isOurs(target) || !isByPointer(event) || target.closest('dialog')) return;
    if (!target.closest('button, a, label.button')) return;
    event.preventDefault();
    focusOn(home());
  };
  scope.addEventListener('focusin', ({ target }) => (last = isOurs(target) ? target : undefined), {
    signal,
  });
  scope.addEventListener('focusout', () => queueMicrotask(check), { signal });
  scope.addEventListener('mousedown', refuseFocus, { signal });
  const changes = new MutationObserver(check);
  changes.observe(scope, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  signal?.addEventListener('abort', () => changes.disconnect());
}

/** The element with the focus, in the document or the shadow root that holds another. */
export function focusedNear(element: Element): Element | null {
  return (element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null;
}

export function firstOf(scope: ParentNode, ...selectors: string[]): HTMLElement | null {
  return selectors.map((each) => scope.querySelector<HTMLElement>(each)).find(Boolean) ?? null;
}

export function focusOn(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
