import { render } from 'preact';
import { exposeSession } from './console.ts';
import { startDisplay } from './display/choice.ts';
import { acceptDropsAndLinks } from './files.ts';
import { listenToPlayer } from './input/listen.ts';
import { Page } from './panels/page.tsx';
import { followAddress } from './navigation.ts';
import { startOffline } from './offline/start.ts';
import { startProjector } from './projector.ts';
import { loadSettings } from './settings.ts';
import { startSpeaker } from './speaker.ts';
import './styles/index.css';

async function main(root: Element): Promise<void> {
  await Promise.all([loadSettings(), followAddress()]);
  render(<Page />, root);
  startDisplay();
  startProjector();
  startSpeaker();
  listenToPlayer();
  acceptDropsAndLinks();
  exposeSession();
  startOffline();
  addEventListener('popstate', () => void followAddress());
}

const root = document.getElementById('page');
// An older browser is left with the sentence in index.html.
if (root && CSS.supports('selector(:popover-open)')) void main(root);
