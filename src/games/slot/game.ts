import type { Game } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import { readable } from '../../machines/sinclair/basic/line-text.ts';
import type { ComputerView } from '../../machines/sinclair/computer.ts';
import { SEED } from '../../machines/sinclair/memory.ts';
import { workingsOf } from '../../machines/sinclair/workings.ts';
import { odds } from './odds.ts';
import { overlayOf } from './overlay.ts';
import { DOLLAR, RULES } from './rules.ts';
import { SlotMachine } from './slot-machine.ts';
import { centsIn, reelsIn, type SlotOptions } from './spins.ts';
import { amount } from './words.ts';

/** Money is in dollars. */
export interface SlotView extends ComputerView {
  money: number;
  /** What has been typed at the INPUT line. */
  input: string;
  bet: number | null;
  /** Each from 0 to 5 once it has stopped. The seven is 3. */
  reels: (number | null)[];
  message: string;
  lastWin: number;
  /** What the fixed rules would have paid for a spin that lost. */
  missedWin: number;
  spins: number;
}

export const slot: Game<SlotView, SlotOptions> = {
  id: 'slot',
  rulesVersion: 1,
  options: { rules: RULES, machine: ['spectrum', 'zx81'] },
  start(stage) {
    const game = new SlotMachine(stage);
    return {
      script: game.run(),
      draw: (clock) => game.computer.draw(clock, overlayOf(game, clock)),
      view: () => viewOf(game),
      workings: () => workingsOf(game.computer.machine),
      checked: () => checked(game),
    };
  },
  outcome: ({ spins, money }) => `${counted(spins, 'spin')} and a balance of ${amount(money)}`,
  odds,
};

function viewOf({ computer, spins, isBrokenInto }: SlotMachine): SlotView {
  const { machine, editor } = computer;
  return {
    money: (isBrokenInto ? centsIn(machine, 'm') : spins.money) / DOLLAR,
    input: readable(editor.text),
    bet: spins.bet === null ? null : spins.bet / DOLLAR,
    reels: isBrokenInto ? reelsIn(machine) : [...spins.reels],
    message: spins.message,
    lastWin: spins.lastWin / DOLLAR,
    missedWin: spins.missedWin / DOLLAR,
    spins: spins.count,
    ...computer.view(),
  };
}

function checked({ computer, spins, isBrokenInto }: SlotMachine): (number | string)[] {
  if (isBrokenInto) return computer.checked();
  const seed = computer.machine.memory.word(SEED);
  return [spins.money, spins.count, spins.reels.join(), seed, computer.editor.text];
}
