import { render } from 'preact';
import './widgets/base.css';
import './widgets/widgets.css';
import { browserHistory } from './app/address.ts';
import { App } from './app/app.ts';
import { exposeSession } from './app/console.ts';
import { followResults } from './app/contests/following.ts';
import { acceptDropsAndPastes } from './app/drops-and-pastes.ts';
import { awaitGamepad } from './app/gamepad/start.ts';
import { keepFocusOnPage } from './app/home.ts';
import { startOffline } from './app/offline/start.ts';
import { Page } from './app/page.tsx';
import { listenToWindow } from './app/window-events.ts';
import { askToPersistWhenNeeded, stopFirstRelease } from './store/persistence.ts';
import { Store } from './store/store.ts';

async function main(root: Element): Promise<void> {
  stopFirstRelease();
  const store = new Store(new BroadcastChannel('reels-and-wheels'));
  const app = new App(store, browserHistory());
  askToPersistWhenNeeded(store);
  listenToWindow(app);
  followResults(app);
  keepFocusOnPage();
  await app.start();
  render(<Page app={app} />, root);
  exposeSession(app);
  acceptDropsAndPastes(app);
  awaitGamepad(app);
  startOffline(app);
}

const root = document.getElementById('page');
// An older browser is left with the sentence in index.html.
if (root && CSS.supports('selector(:popover-open)')) void main(root);
