/** The page's dialogs. Each is fetched when it is first opened. */
import { fetched } from '../widgets/fetched.ts';
import type { App } from './app.ts';
import type { LoadedGame } from './catalogue.ts';
import type { Playing } from './showing.ts';

export async function openRecent(app: App): Promise<void> {
  const { Recent } = await fetched('Recent games', import('./recent.tsx'));
  app.openDialog(<Recent app={app} sessions={await app.store.sessions.list()} />);
}

export async function openShare(app: App, playing: Playing): Promise<void> {
  const { Share } = await fetched('Share', import('./studio/share.tsx'));
  app.player.peek()?.catchUp();
  app.openDialog(<Share app={app} playing={playing} />);
}

export async function openHelp(app: App, game: LoadedGame): Promise<void> {
  const parts = Promise.all([import('./help-dialog.tsx'), game.page.loadHelp()]);
  const [{ HelpDialog }, { Help }] = await fetched('Help', parts);
  app.openDialog(<HelpDialog game={game} Help={Help} onClose={app.closeDialog} />);
}

export async function openComparison(app: App, given?: readonly File[] | string): Promise<void> {
  const comparing = await fetched('Compare scores', import('./contests/comparing.tsx'));
  await comparing.openComparison(app, given);
}
