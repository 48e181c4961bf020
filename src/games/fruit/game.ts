import type { Game } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import { Surface } from '../../framebuffer/surface.ts';
import { SCREEN } from './layout.ts';
import { switchOn, type Machine } from './machine.ts';
import { odds } from './odds.ts';
import { PALETTE } from './picture/art.ts';
import { draw } from './picture/draw.ts';
import { play } from './script.ts';
import { viewOf, type FruitView } from './view.ts';
import { pounds } from './words.ts';

export const fruit: Game<FruitView, Record<string, never>> = {
  id: 'fruit',
  rulesVersion: 1,
  options: {},
  start(stage) {
    const machine = switchOn(stage);
    const surface = new Surface(SCREEN, PALETTE.bytes);
    return {
      script: play(machine),
      draw(clock) {
        draw(surface, machine, clock);
        return surface;
      },
      view: () => viewOf(machine),
      checked: () => checked(machine),
    };
  },
  outcome: ({ games, purse, bank, credits }) =>
    `${counted(games, 'game')}, ${pounds(purse)} in the purse, ${pounds(bank)} in the bank ` +
    `and ${counted(credits, 'credit')}`,
  odds,
};

function checked(machine: Machine): number[] {
  const { purse, credits, bank, wonSinceCollect, games, holdOffered, reels } = machine;
  const values = [purse, credits, bank, wonSinceCollect, games, Number(holdOffered)];
  for (const { strip, stop, held } of reels) values.push(strip, stop, Number(held));
  return values;
}
