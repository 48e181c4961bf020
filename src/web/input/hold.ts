/** A `hold` control lasts until whatever pressed it lets go, wherever that happens. */
import { RELEASE } from '../../engine/controls.ts';
import { offers } from '../../engine/script.ts';
import { press } from '../play.ts';
import { live } from '../state.ts';

/** A key's code, `POINTER` or `GAMEPAD`. */
let holder: string | undefined;
let heldUntil = -Infinity;

export const POINTER = 'pointer';
export const GAMEPAD = 'gamepad';

/** Some systems open the context menu when the right button comes up, and not when it goes down. */
const MENU_DELAY_MS = 200;

/** Notes who made the last move, if that move began a hold. */
export function noteHolder(who: string): void {
  const open = live.value?.run.prompt;
  holder = open && offers(open, RELEASE) ? who : undefined;
}

export function beginHold(id: string, who: string): void {
  if (press(id)) noteHolder(who);
}

export function letGo(who: string | undefined): void {
  if (holder === undefined || holder !== who) return;
  holder = undefined;
  heldUntil = performance.now();
  press(RELEASE);
}

export function listenForLettingGo(): void {
  addEventListener('keyup', ({ code }) => letGo(code));
  addEventListener('pointerup', () => letGo(POINTER));
  addEventListener('pointercancel', () => letGo(POINTER));
  addEventListener('blur', () => letGo(holder));
  addEventListener('contextmenu', (event) => {
    if (holder !== undefined || performance.now() - heldUntil < MENU_DELAY_MS)
      event.preventDefault();
  });
}
