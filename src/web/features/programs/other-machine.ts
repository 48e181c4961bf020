import { InputError } from '../../../engine/errors.ts';
import { upToNow } from '../../../games/slot/same-luck.ts';
import { BREAK } from '../../../machines/sinclair/prompts.ts';
import type { GameHost } from '../../games/card.ts';

/** Plays the slot's bets again on the other machine. The first game stays under Recent. */
export async function switchMachine(host: GameHost): Promise<void> {
  const { run } = host;
  if (run.moves.some(([, action]) => action === BREAK.id))
    throw new InputError('The ZX81 has no BREAK, so it cannot play this game again.');
  await host.playOn(
    upToNow(run, { machine: run.options.machine === 'zx81' ? 'spectrum' : 'zx81' }),
  );
}
