import type { Game } from '../../engine/game.ts';
import { counted } from '../../engine/words.ts';
import { odds } from './odds.ts';
import { draw } from './picture.ts';
import { load, type Program, type SlotOptions } from './program.ts';
import { DOLLAR, RULES } from './rules.ts';
import { run } from './script.ts';
import { amount } from './words.ts';
import { workingsOf } from './workings.ts';

/** Money is in dollars. */
export interface SlotView {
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
    const program = load(stage);
    return {
      script: run(program),
      draw: (clock) => draw(program, clock),
      view: () => viewOf(program),
      workings: () => workingsOf(program),
      checked: () => checked(program),
    };
  },
  outcome: ({ spins, money }) => `${counted(spins, 'spin')} and a balance of ${amount(money)}`,
  odds,
};

function viewOf({
  money,
  computer,
  bet,
  reels,
  message,
  lastWin,
  missedWin,
  spins,
}: Program): SlotView {
  return {
    money: money / DOLLAR,
    input: computer.typed,
    bet: bet === null ? null : bet / DOLLAR,
    reels: [...reels],
    message,
    lastWin: lastWin / DOLLAR,
    missedWin: missedWin / DOLLAR,
    spins,
  };
}

function checked({ money, spins, reels, computer }: Program): (number | string)[] {
  return [money, spins, reels.join(), computer.rnd.seed, computer.typed];
}
