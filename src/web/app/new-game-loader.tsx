import type { VNode } from 'preact';
import type { Options } from '../../engine/options.ts';
import type { Host } from '../games/card.ts';
import { fetched } from '../widgets/fetched.ts';
import { loadGame } from './catalogue.ts';

/** A game's own New game dialog, or else the usual one. */
export async function loadNewGame(host: Host, id: string, chosen?: Options): Promise<VNode> {
  const [{ page }, sessions] = await Promise.all([loadGame(id), host.store.sessions.list()]);
  const NewGame =
    (await page.loadNewGame?.(host)) ??
    (await fetched('New game', import('./new-game.tsx'))).NewGame;
  const playing = host.playing();
  const run = playing?.origin.contest ? undefined : playing?.run;
  const last = sessions.find(({ heading, borrowed }) => heading.game === id && !borrowed);
  const previous = run?.game.id === id ? run : last?.heading;
  return <NewGame host={host} page={page} previous={previous} chosen={chosen} />;
}
