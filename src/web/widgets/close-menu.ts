/**
 * Closes whichever menu is open. Call it before a modal dialog or full screen too: they would close
 * the menu themselves, but in WebKit with no event to tell the page.
 */
export function closeMenu(): void {
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
}
