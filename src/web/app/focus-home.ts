/** The focus's home, where keys go to the game and Tab leads to the first control. */
import { firstOf, focusOn, keepFocus } from '../player/input/focus.ts';

/** An open dialog, or else the chooser, a recording's controls or the deck. */
export function home(): HTMLElement | null {
  return firstOf(document, 'dialog[open] > .body', '[data-home]', '.deck');
}

export function goHome(): void {
  // In another site's frame, the focus may not be ours to take.
  if (document.hasFocus() && !document.activeElement?.closest('dialog')) focusOn(home());
}

export function keepFocusOnPage(): void {
  keepFocus(document.body, { home, except: '.deck' });
}
