/** What the app hears from the window and the document. */
import { PANELS } from '../player/input/keyboard.ts';
import { GESTURES } from '../player/player.tsx';
import type { App } from './app.ts';
import { gameInProgress } from './showing.ts';

export function listenToWindow(app: App): void {
  const { navigation } = app;
  addEventListener('popstate', () => {
    app.closeDialog();
    void navigation.follow();
  });
  for (const gesture of GESTURES)
    addEventListener(gesture, () => (app.isTouched = true), { capture: true, once: true });
  addEventListener('keydown', (event) => {
    const { key, repeat, target } = event;
    if (key !== 'F2' || repeat || (target instanceof Element && target.closest(PANELS))) return;
    event.preventDefault();
    app.nextDisplay();
  });
  addEventListener('pagehide', () => app.store.letGo());
  // Going, it saves the wait, so that a countdown goes on from where it was. Coming back, it finds
  // out whether another tab has taken the game meanwhile.
  document.addEventListener('visibilitychange', () => {
    app.player.peek()?.catchUp();
    void gameInProgress(navigation.showing.peek())?.journal.save();
    if (!document.hidden && navigation.showing.peek()?.kind === 'chooser')
      void navigation.refreshChooser();
  });
}
