/**
 * For the capture phase. The first click of a double click may have put another control under the
 * pointer, so the second presses nothing. Returns whether it was stopped.
 */
export function stopSecondClick(event: MouseEvent): boolean {
  const { target, detail } = event;
  const isControl = target instanceof Element && target.closest('button, a, label, summary');
  if (detail !== 2 || !isControl) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}
