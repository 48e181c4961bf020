import { render } from 'preact';
import './widgets/base.css';
import './widgets/widgets.css';
import { App } from './app/app.ts';
import { keepFocusOnPage } from './app/focus-home.ts';
import { awaitGamepad, workOffline } from './app/extras.ts';
import { browserHistory } from './app/history.ts';
import { Page } from './app/page.tsx';
import { restoreRoom } from './app/rooms.ts';
import { acceptDropsAndPastes, exposeSession, listenToWindow } from './app/window-events.ts';
import { askToPersistWhenNeeded } from './store/persistence.ts';
import { Store } from './store/store.ts';
import { askServer } from './widgets/server.ts';

async function main(root: Element): Promise<void> {
  const store = new Store(new BroadcastChannel('reels-and-wheels'));
  const app = new App(store, browserHistory());
  askToPersistWhenNeeded(store);
  listenToWindow(app);
  keepFocusOnPage();
  exposeSession(app);
  // Before the first game is ready, since storage may be waiting for an older tab to close.
  render(<Page app={app} />, root);
  void askServer();
  await app.start();
  acceptDropsAndPastes(app);
  if ('getGamepads' in navigator) awaitGamepad(app);
  if ('serviceWorker' in navigator) workOffline(app);
  // After its game, so that the guests never find it without one.
  await restoreRoom(app);
}

const root = document.getElementById('page');
// An older browser is left with the sentence in index.html.
if (root && CSS.supports('selector(:popover-open)')) void main(root);
