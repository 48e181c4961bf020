/** What the listing's statements mean to a player. It looks on, and changes nothing in the machine. */
import type { Stage } from '../../engine/game.ts';
import type { Machine } from '../../machines/sinclair/basic/machine.ts';
import type { ModelName } from '../../machines/sinclair/models.ts';
import { LINES } from './listing.ts';
import { DOLLAR, dollars, multiplier, type Rules } from './rules.ts';
import { symbolName } from './words.ts';

export type SlotOptions = Readonly<{ rules: Rules; machine: ModelName }>;

/** Money is in cents. */
export class Spins {
  count = 0;
  money = 0;
  bet: number | null = null;
  /** The last is filled in with the verdict, so that the money moves with it. */
  reels: (number | null)[] = [null, null, null];
  message = '';
  lastWin = 0;
  missedWin = 0;
  /** The tick at which the reel that is spinning began to. */
  reelSince = 0;
  isSpinning = false;

  constructor(private readonly stage: Stage<SlotOptions>) {}

  begin(bet: number): void {
    this.bet = bet;
    this.reels = [null, null, null];
    this.message = '';
    this.lastWin = this.missedWin = 0;
    this.isSpinning = true;
  }

  afterStatement(machine: Machine): void {
    const { line, statement } = machine.place;
    if (line === LINES.spinning) return;
    if (line === LINES.spinning - 10) this.reelSince = this.stage.now();
    else if (line === LINES.lost && statement > 1) this.message = 'YOU LOST';
    else if (line === LINES.tryYourLuck && statement > 1) this.message = 'TRY YOUR LUCK';
    else if (line === LINES.cabinet) this.begin(centsIn(machine, 'b'));
    else if (line === LINES.reels[0]) this.reels[0] = machine.variables.number('x') ?? null;
    else if (line === LINES.reels[1]) this.reels[1] = machine.variables.number('y') ?? null;
    else if (line === LINES.faulty && machine.line.number !== line) this.end(machine, false);
    else if (line === LINES.paid) this.end(machine, true);
  }

  private end(machine: Machine, isWin: boolean): void {
    if (!this.isSpinning) return;
    const { stage } = this;
    const [x = 0, y = 0, z = 0] = (this.reels = reelsIn(machine)).map(Number);
    const bet = this.bet ?? 0;
    this.isSpinning = false;
    this.count += 1;
    this.money = centsIn(machine, 'm');
    if (isWin) {
      this.message = 'YOU WIN';
      this.lastWin = bet * (machine.variables.number('c') ?? 0);
      stage.mark('win', `Won ${dollars(this.lastWin)}`);
    } else {
      this.missedWin = bet * multiplier([x, y, z], 'fixed');
      if (this.missedWin > 0) stage.mark('loss', `Line 420 kept ${dollars(this.missedWin)}`);
    }
    stage.say(() => {
      const symbols = [x, y, z].map((symbol) => symbolName(symbol, stage.options.machine));
      const result = isWin ? `You win ${dollars(this.lastWin)}` : 'No win';
      return `${symbols.join(', ')}. ${result}. You have ${dollars(this.money)}.`;
    });
  }
}

export function reelsIn({ variables }: Machine): (number | null)[] {
  return ['x', 'y', 'z'].map((name) => variables.number(name) ?? null);
}

/** Whole, unless the user has made it otherwise. */
export function centsIn({ variables }: Machine, name: string): number {
  const cents = (variables.number(name) ?? 0) * DOLLAR;
  return Math.abs(cents - Math.round(cents)) < 1e-3 ? Math.round(cents) + 0 : cents;
}
