/** `window.reelsAndWheels`, for scripts and the browser's console. */
import { computed } from '@preact/signals';
import { sessionOf, type Session } from '../engine/session.ts';
import { loop } from './projector.ts';
import { live } from './state.ts';

const session = computed(() => live.value && sessionOf(live.value.run));

let caughtUp = false;

export function exposeSession(): void {
  const reelsAndWheels = {
    get session(): Session | undefined {
      // The loop may be asleep. It is woken once, so that time stands still while a script runs.
      if (!caughtUp) {
        caughtUp = true;
        queueMicrotask(() => (caughtUp = false));
        loop.catchUp();
      }
      return session.value;
    },
  };
  Object.assign(window, { reelsAndWheels });
}
