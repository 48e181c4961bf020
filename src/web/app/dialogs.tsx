/** The page's dialogs. Each is fetched when it is first opened. */
import { fetched } from '../widgets/fetched.ts';
import type { App } from './app.ts';
import { loadGame, type LoadedGame } from './catalogue.ts';
import { filesOf } from './opening.ts';
import type { Playing } from './showing.ts';

export async function openNewGame(app: App, id: string): Promise<void> {
  const [{ NewGame }, game] = await Promise.all([
    fetched('New game', import('./new-game.tsx')),
    loadGame(id),
  ]);
  const [files = {}, sessions] = await Promise.all([
    filesOf(app.store, game),
    app.store.sessions.list(),
  ]);
  const last = sessions.find(({ heading, borrowed }) => heading.game === id && !borrowed);
  app.openDialog(<NewGame app={app} game={game} files={Object.keys(files)} last={last?.heading} />);
}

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
