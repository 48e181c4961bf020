import type { Options } from '../../../engine/options.ts';
import { loadGame } from '../../games/cards.ts';
import { WHEEL_DISK } from '../../games/wheel/disk.ts';
import { PlayController } from '../../session/play-controller.ts';
import type { Host } from '../host.ts';
import { NewGame } from './new-game.tsx';
import { optionsOf, planOf, withStoredFile } from './play-modes.ts';
import { WheelNewGame } from './wheel-new-game.tsx';

export async function openNewGame(host: Host, id: string, chosen?: Options): Promise<void> {
  const { store } = host;
  const [game, sessions] = await Promise.all([loadGame(id), store.sessions.list()]);
  if (id === 'wheel') await Promise.all([planOf(store).load(), WHEEL_DISK.load(store)]);
  const shown = host.controller.peek();
  const playing = shown instanceof PlayController && shown.card.id === id ? shown : undefined;
  const last = sessions.find(({ heading, kind }) => heading.game === id && kind === 'own');
  const previous = playing && !playing.contestId ? playing.run : last?.heading;
  const props = { host, game, playing, previous, chosen };
  host.openDialog(id === 'wheel' ? <WheelNewGame {...props} /> : <NewGame {...props} />);
}

/** Wheel as it was last played, or for a newcomer against easy rivals. */
export async function playAsUsual(host: Host): Promise<void> {
  const { store } = host;
  const [game, plan] = await Promise.all([
    loadGame('wheel'),
    planOf(store).load(),
    WHEEL_DISK.load(store),
  ]);
  await host.open({ kind: 'own', game, options: optionsOf(withStoredFile(plan.value, store)) });
}
