/** What the app hears from the window and the document. */
import { effect } from '@preact/signals';
import type { Session } from '../../engine/session.ts';
import { PANELS } from '../player/input/keyboard.ts';
import { GESTURES } from '../player/player.tsx';
import { askServer } from '../widgets/server.ts';
import type { App } from './app.ts';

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
  // Whoever has restarted the server with another address comes back from a terminal.
  addEventListener('focus', () => void askServer());
  addEventListener('pagehide', () => app.store.abortReads());
  // Going, it saves the wait, so that a countdown goes on from where it was. Coming back, it finds
  // out whether another tab has taken the game meanwhile.
  document.addEventListener('visibilitychange', () => {
    app.player.peek()?.catchUp();
    void navigation.playing.peek()?.journal?.save();
    if (document.hidden) return;
    void navigation.refreshChooser();
    app.attempt(() => app.followToday());
  });
}

/** Files may be dropped, and links and lists pasted, anywhere on the page. */
export function acceptDropsAndPastes(app: App): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    app.attempt(() => app.openFiles(files));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (!text || (target instanceof Element && target.closest('input, dialog'))) return;
    app.use(({ openPasted }) => openPasted(app, text));
  });
}

/** `window.reelsAndWheels`, for scripts and the browser's console. */
export function exposeSession({ navigation, room }: App): void {
  const reelsAndWheels = {
    get session(): Session | undefined {
      return navigation.playing.peek()?.session;
    },
    get room(): { code: string; guests: string[] } | undefined {
      const open = room.peek();
      return open && { code: open.code, guests: open.guests() };
    },
  };
  // Scripts wait for it as a sign that the page is ready.
  effect(() => {
    if (navigation.controller.value ?? navigation.sessions.value)
      Object.assign(window, { reelsAndWheels });
  });
}
