import type { Input } from './input.ts';

export const POINTER = 'pointer';

/** Some systems open the context menu when the right button comes up, and not when it goes down. */
const MENU_DELAY_MS = 200;

/** Several keys on screen may be held at once. */
export function fingerOf({ pointerId }: PointerEvent): string {
  return `${POINTER} ${pointerId}`;
}

export function listenForLettingGo(input: Input, signal: AbortSignal): void {
  let heldUntil = -Infinity;
  const letGo = (who: string | undefined): void => {
    if (input.letGo(who)) heldUntil = performance.now();
  };
  const keepMenuShut = (event: Event): void => {
    if (input.holder !== undefined || performance.now() - heldUntil < MENU_DELAY_MS)
      event.preventDefault();
  };
  addEventListener('keyup', ({ code }) => letGo(code), { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, (event) => [POINTER, fingerOf(event)].forEach(letGo), { signal });
  addEventListener('blur', () => [input.holder, ...input.heldKeys.holders].forEach(letGo), {
    signal,
  });
  addEventListener('contextmenu', keepMenuShut, { signal });
}
