/** Parts of the site that start only when they are needed, or when nothing else is loading. */
import { lazy } from '../widgets/lazy.ts';
import type { App } from './app.ts';

export function awaitGamepad(app: App): void {
  const start = (): void =>
    app.attempt(async () =>
      (await lazy('Gamepad support', import('./gamepad/gamepad.ts'))).listenToGamepads(app),
    );
  // One may have been connected while the page was loading.
  if (navigator.getGamepads().some(Boolean)) start();
  else addEventListener('gamepadconnected', start, { once: true });
}

/** It waits for this many looks in a row to find nothing loading. */
const CALM = { looks: 3, everyMs: 250 };

/** The service worker fetches every file, so it starts only when the player is waiting for nothing. */
export function workOffline(app: App): void {
  let calm = 0;
  const timer = setInterval(() => {
    const isLoading = app.navigation.isLoading.peek() || !!app.player.peek()?.screen.ariaBusy;
    calm = isLoading || document.readyState !== 'complete' ? 0 : calm + 1;
    if (calm < CALM.looks) return;
    clearInterval(timer);
    import('./updates.ts').then(
      ({ watchForUpdates }) => watchForUpdates(app),
      // The network has gone already, and the next visit will try again.
      () => undefined,
    );
  }, CALM.everyMs);
}
