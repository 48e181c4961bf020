/**
 * Keeps the focus somewhere useful. Its home is the element marked `data-home`, where keys go to the
 * game and Tab leads to the first control.
 */
import { isByPointer } from './real-pointer.ts';

/** Where keys are the player's own business. */
export const PANELS =
  'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

const TYPING = '.deck .keys';
const USUAL_CHOICE = '.deck :is(.primary, .controls > :only-child):enabled';

export function keepFocus(): void {
  let last: { element: Element; inDeck: boolean } | undefined;
  const check = (): void => {
    if (!last) return;
    const { element, inDeck } = last;
    const isGone = !element.isConnected || element.matches(':disabled');
    if (!isGone && element === document.activeElement) return;
    last = undefined;
    // Never to any other button, where one Space too many would spend a coin or call a letter.
    if (isGone) focusOn((inDeck ? firstOf(TYPING, USUAL_CHOICE) : null) ?? home());
  };
  addEventListener('focusin', ({ target }) => {
    if (target instanceof Element) last = { element: target, inDeck: target.matches('.deck *') };
  });
  addEventListener('focusout', () => queueMicrotask(check));
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  addEventListener('click', leaveClickedWidget, { capture: true });
  goHome();
}

/** An open dialog, or else the deck, the player or the chooser. */
export function home(): HTMLElement | null {
  return firstOf('dialog[open] > .body', '[data-home]');
}

export function goHome(): void {
  // In another site's frame, the focus may not be ours to take.
  if (document.hasFocus() && !document.activeElement?.closest('dialog')) focusOn(home());
}

/** Whoever plays by keys wants Space and Enter to reach the game next, and not some button. */
export function focusOnPlay(isTyping: boolean): void {
  const focused = document.activeElement;
  if (!focused?.closest('.deck')) goHome();
  else if (isTyping && focused.matches('button')) focusOn(firstOf(TYPING));
}

/** Where a gamepad starts, since its focus must always be on a button. */
export function likeliestControl(): HTMLElement | null {
  return firstOf(USUAL_CHOICE, '.deck button:enabled:not(.marked)');
}

/** It would keep the focus, and then Space would press it again. */
function leaveClickedWidget(event: PointerEvent): void {
  const { target } = event;
  if (!isByPointer(event) || !(target instanceof Element)) return;
  if (!target.closest('button, a, label, input')) return;
  setTimeout(() => {
    if (!document.activeElement?.closest(PANELS)) focusOn(home());
  });
}

function firstOf(...selectors: string[]): HTMLElement | null {
  return selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean) ?? null;
}

function focusOn(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
