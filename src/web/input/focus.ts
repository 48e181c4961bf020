/**
 * Keeps the focus somewhere useful. Its home is the element marked `data-home`, where keys go to the
 * game and Tab leads to the first control.
 */

/** Where keys are the player's own business. */
export const PANELS =
  'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

export function keepFocus(): void {
  let last: { element: Element; inDeck: boolean } | undefined;
  const check = (): void => {
    if (!last) return;
    const { element, inDeck } = last;
    const isGone = !element.isConnected || element.matches(':disabled');
    if (!isGone && element === document.activeElement) return;
    last = undefined;
    if (isGone) focusOn((inDeck ? nextInDeck() : null) ?? home());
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
  // In another site's frame, the focus is not ours to take.
  if (document.hasFocus()) focusOn(home());

  // A widget that was clicked would keep the focus, and then Space would press it again.
  addEventListener('click', ({ detail, target }) => {
    if (detail === 0 || !(target instanceof Element && target.closest('button, a, label, input')))
      return;
    setTimeout(() => {
      if (!document.activeElement?.closest(PANELS)) focusOn(home());
    });
  });
}

/** An open dialog, or else the deck, the player or the chooser. */
export function home(): HTMLElement | null {
  return firstOf('dialog[open] > .body', '[data-home]');
}

/** The control that the player is most likely to want. */
export function likeliestControl(): HTMLElement | null {
  return firstOf('.deck .primary:enabled', '.deck button:enabled');
}

/** Whoever has begun to type wants Space and Enter typed too, and not a button pressed. */
export function focusOnTyping(): void {
  if (document.activeElement?.matches('button, a')) focusOn(firstOf('.deck .keys'));
}

function nextInDeck(): HTMLElement | null {
  return firstOf('.deck .keys') ?? likeliestControl();
}

function firstOf(...selectors: string[]): HTMLElement | null {
  return selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean) ?? null;
}

function focusOn(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
