import { errorMessageOf } from '../../../engine/errors.ts';
import { playThrough } from '../../../engine/playback.ts';
import { loadGame } from '../../games/cards.ts';
import { hasHalfTypedPuzzle } from '../../games/wheel/carry-over.ts';
import type { Host } from '../host.ts';

/** The ST's desktop, on disk A: as it now is. A puzzle that was left half typed comes first. */
export async function openDesktop(host: Host): Promise<void> {
  const { sessions } = host.store;
  const game = await loadGame('wheel');
  const editing = (await sessions.list()).find(
    ({ kind, place }) => kind === 'own' && place === 'editing',
  );
  let isHalfTyped = false as boolean;
  if (editing)
    await errorMessageOf(async () => {
      const run = playThrough(game.module.game, await sessions.recordingOf(editing.id));
      isHalfTyped = hasHalfTypedPuzzle(run);
    });
  if (editing && isHalfTyped) await host.resume(editing);
  else await host.open({ kind: 'own', game, options: { start: 'desktop' } });
}
