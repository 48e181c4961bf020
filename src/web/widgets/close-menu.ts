/** A modal dialog or full screen would close it anyway, but in WebKit with no event to tell the page. */
export function closeMenu(): void {
  document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
}
