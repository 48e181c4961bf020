/** `window.reelsAndWheels`, for scripts and the browser's console. */
import { computed } from '@preact/signals';
import { sessionOf, type Session } from '../../engine/session.ts';
import type { App } from './app.ts';
import { gameInProgress } from './showing.ts';

export function exposeSession(app: App): void {
  const run = computed(() => gameInProgress(app.navigation.showing.value)?.journal.run);
  const session = computed(() => run.value && sessionOf(run.value));
  let caughtUp = false;
  const reelsAndWheels = {
    get session(): Session | undefined {
      // The loop may be asleep. It is woken once, so that time stands still while a script runs.
      if (!caughtUp) {
        caughtUp = true;
        queueMicrotask(() => (caughtUp = false));
        app.player.peek()?.catchUp();
      }
      return session.value;
    },
  };
  Object.assign(window, { reelsAndWheels });
}
