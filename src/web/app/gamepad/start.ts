import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';

/** The code for gamepads is fetched when the first is connected. */
export function awaitGamepad(app: App): void {
  const start = (): void =>
    app.attempt(async () =>
      (await fetched('Gamepad support', import('./gamepad.ts'))).listenToGamepads(app),
    );
  // One may have been connected while the page was loading.
  if ('getGamepads' in navigator && navigator.getGamepads().some(Boolean)) start();
  else addEventListener('gamepadconnected', start, { once: true });
}
