/** Files may be dropped, and links and lists pasted, anywhere on the page. */
import { isLink, linksIn, LIST_FRAGMENT } from '../../formats/link-text.ts';
import { fetched } from '../widgets/fetched.ts';
import type { App } from './app.ts';
import { openLink } from './files.ts';
import { gameInProgress } from './showing.ts';

export function acceptDropsAndPastes(app: App): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    app.attempt(async () => {
      const { openDropped } = await fetched('The reader', import('./dropped.ts'));
      await openDropped(app, files);
    });
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (!text || (target instanceof Element && target.closest('input, dialog'))) return;
    const page = gameInProgress(app.navigation.showing.peek())?.page;
    const [list] = linksIn(text, [LIST_FRAGMENT]);
    if (isLink(text)) app.attempt(() => openLink(app, text));
    else app.attempt(() => (list ? app.navigation.open(list) : page?.receive?.(text, app)));
  });
}
