/**
 * Whether a mouse or a finger made this event. A screen reader's click comes with a mouse's whole
 * train of events, but no pointer is over the element.
 */
export function isByPointer(event: MouseEvent & { pointerType?: string }): boolean {
  const { type, detail, pointerType, target } = event;
  if (type === 'click' && detail === 0) return false;
  return pointerType === 'touch' || (target instanceof Element && target.matches(':hover'));
}
