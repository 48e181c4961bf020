import type { Run } from '../../../engine/run.ts';
import { wheel } from '../../../games/wheel/game.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import { lazy } from '../../widgets/lazy.ts';
import type { GameModule, PlayHost } from '../card.ts';
import { caption } from './caption.ts';
import { CloseUp } from './close-up.tsx';
import { WHEEL_DISK } from './disk.ts';
import { Help } from './help.tsx';
import { summarise } from './summary.ts';
import { transcribe } from './transcript.ts';
import styles from './wheel.css?inline';

export const module: GameModule = {
  game: wheel,
  summarise,
  transcribe,
  Help,
  styles,
  CloseUp,
  hasCountdown: true,
  caption,
  follow: followAnotherGame,
  daily: {
    title: 'Daily puzzle',
    dealOn: async (date) => (await lazy('The daily game', import('./daily.ts'))).dealOn(date),
  },
  disk: WHEEL_DISK,
};

/** Yes may need a new session, and No leads to the shell, from which a newcomer needs a way back. */
function followAnotherGame(run: Run, host: PlayHost): () => void {
  const screenNow = (): string => (run.view() as WheelView).screen;
  let last = '';
  const follow = (): void => {
    const [before, screen] = [last, (last = screenNow())];
    if (screen === 'again' && run.moves.at(-1)?.[1] === 'yes') host.beforeAnotherGame();
    const hasLeftGame = screen === 'shell' && before !== 'shell' && run.moves.at(-1)?.[1] === 'no';
    if (!hasLeftGame || run.options.start !== 'wheel') return;
    const action = { label: 'New game', run: () => host.newGame() };
    // After the move has cleared the earlier notes.
    queueMicrotask(() => host.notify({ words: 'The original ends here, in its shell.', action }));
  };
  follow();
  return follow;
}
