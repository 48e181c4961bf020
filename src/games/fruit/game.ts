import type { Game } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import { Surface } from '../../framebuffer/surface.ts';
import { SCREEN } from './layout.ts';
import { switchOn, type Machine } from './machine.ts';
import { odds } from './odds.ts';
import { OPTIONS, type FruitOptions } from './options.ts';
import { PALETTE } from './picture/art.ts';
import { draw } from './picture/draw.ts';
import { isOver, resultOf } from './scorecard.ts';
import { play } from './script.ts';
import { viewOf, type FruitView } from './view.ts';
import { pounds, winnings } from './words.ts';

export const fruit: Game<FruitView, FruitOptions> = {
  id: 'fruit',
  rulesVersion: 1,
  options: OPTIONS,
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
      result: () => (machine.scorecard && isOver(machine) ? resultOf(machine.scorecard) : null),
    };
  },
  outcome: ({ games, purse, bank, credits, scorecard }) =>
    scorecard
      ? winnings(scorecard)
      : `${counted(games, 'game')}, ${pounds(purse)} in the purse, ${pounds(bank)} in the bank ` +
        `and ${counted(credits, 'credit')}`,
  formatScore: pounds,
  odds,
};

function checked(machine: Machine): number[] {
  const { purse, credits, bank, wonSinceCollect, games, holdOffered, reels } = machine;
  const values = [purse, credits, bank, wonSinceCollect, games, Number(holdOffered)];
  for (const { strip, stop, held } of reels) values.push(strip, stop, Number(held));
  return values;
}
