/** Players with no app around them. */
import { Run } from '../../../src/engine/run.ts';
import { slot } from '../../../src/games/slot/game.ts';
import { createPlayer } from '../../../src/web/player/player.tsx';
import '../../../src/web/widgets/base.css';

function add(id, settings) {
  const root = Object.assign(document.createElement('div'), { id });
  root.style.cssText = 'display: grid; grid-template: 120px / 160px 300px';
  document.body.append(root);
  const run = new Run(slot, { seed: id });
  const player = createPlayer(root, {
    run,
    shape: { pixelAspect: 1 },
    transcribe: () => [],
    ...settings,
  });
  return { root, run, player };
}

export const offerPlayers = () => Object.assign(window, { add });
