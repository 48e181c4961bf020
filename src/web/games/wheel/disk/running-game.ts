import { wheel } from '../../../../games/wheel/game.ts';
import type { Note } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { summarise } from '../summary.ts';

/**
 * A run has its own copy of the disk, so only a new one sees a change. The ST is restarted if it is
 * in the middle of nothing, and otherwise the note offers that.
 */
export async function offerNewDisk(host: Host): Promise<Note | undefined> {
  const playing = host.playing();
  if (playing?.run.game.id !== wheel.id) return undefined;
  if (!playing.origin.borrowed && summarise(playing.run).place === undefined) {
    await host.restart();
    return undefined;
  }
  const run = (): Promise<void> => host.restart().then(host.closeDialog);
  return {
    words: 'The game under way keeps the disk that it began with.',
    action: { label: 'Start a new game', run },
  };
}
