/** Offline use begins only when the player is waiting for nothing, since it fetches every file. */
import type { App } from '../app.ts';

/** It waits for this many looks in a row to find nothing loading. */
const CALM = { looks: 3, everyMs: 250 };

export function startOffline(app: App): void {
  if (!('serviceWorker' in navigator)) return;
  let calm = 0;
  const timer = setInterval(() => {
    calm = isLoading(app) ? 0 : calm + 1;
    if (calm < CALM.looks) return;
    clearInterval(timer);
    import('./updates.ts').then(
      ({ watchForUpdates }) => watchForUpdates(app),
      // The network has gone already, and the next visit will try again.
      () => undefined,
    );
  }, CALM.everyMs);
}

function isLoading({ navigation, player }: App): boolean {
  return (
    navigation.isLoading.peek() ||
    !!player.peek()?.screen.ariaBusy ||
    document.readyState !== 'complete'
  );
}
