/** The listing on a computer. Until BREAK, it takes nothing but bets. */
import { typedKey } from '../../engine/controls.ts';
import type { Stage } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { prompt, type Script } from '../../engine/script.ts';
import { runLine } from '../../machines/sinclair/basic/interpreter.ts';
import { encodeLines } from '../../machines/sinclair/basic/program.ts';
import { Cassette } from '../../machines/sinclair/cassette.ts';
import { Computer } from '../../machines/sinclair/computer.ts';
import { MODELS } from '../../machines/sinclair/models.ts';
import { BREAK, type Answer } from '../../machines/sinclair/prompts.ts';
import { LINES, listingFor } from './listing.ts';
import { betFrom, MOST_BET } from './rules.ts';
import { Spins, type SlotOptions } from './spins.ts';

export const LONGEST_BET = 10;
const BET_KEYS = [...'1234567890.'.split(''), 'Backspace', 'Enter'];
const QUESTION = 'Your bet, from 1 to 5 dollars?';

const BETS: Answer[] = range(MOST_BET).map((index) => {
  const text = String(index + 1);
  return { id: `bet-${text}`, label: `Bet $${text}`, enabled: true, keys: [], text };
});

export class SlotMachine {
  readonly computer: Computer;
  readonly spins: Spins;
  isBrokenInto = false;

  private readonly ownTexts: ReadonlySet<string>;

  constructor(private readonly stage: Stage<SlotOptions>) {
    const { rules, machine: model } = stage.options;
    this.spins = new Spins(stage);
    this.computer = new Computer(stage, MODELS[model], new Cassette(stage.disk), {
      afterStatement: () => this.afterStatement(),
      answers: () => this.answers(),
    });
    const lines = listingFor(rules);
    this.computer.machine.program.replace(encodeLines(lines));
    this.ownTexts = new Set(lines.map(({ text }) => text));
  }

  *run(): Script<never> {
    const { computer, stage } = this;
    const { machine } = computer;
    // Ours, so that the first screen is not bare.
    machine.start(LINES.cabinet);
    while (machine.line.number < LINES.afterCabinet) this.runAtOnce();
    // A game begins at its first prompt.
    machine.start(0);
    while (!machine.wait) this.runAtOnce(() => this.afterStatement());

    while (yield* this.takeBet()) yield* computer.runSealed();
    this.isBrokenInto = true;
    // Waits have counted for nothing so far, and a link may have rounded them.
    machine.framesSince = stage.now();
    computer.stop('H');
    return yield* computer.run();
  }

  private runAtOnce(afterStatement?: () => void): void {
    this.computer.machine.time = 0;
    runLine(this.computer.machine, afterStatement);
  }

  /** Only whole cents get to the INPUT, so nothing that is typed can stop the program. Returns false at BREAK. */
  private *takeBet(): Script<boolean> {
    const { computer, stage } = this;
    const { editor } = computer;
    const controls = stage.options.machine === 'spectrum' ? [...BETS, BREAK] : BETS;
    const request = prompt(controls, { typing: BET_KEYS });
    computer.waiting = 'input';
    editor.begin('');
    stage.say(QUESTION);
    for (;;) {
      const action = yield request;
      computer.user.click();
      if (action === BREAK.id) return false;
      const key = typedKey(action) ?? 'Enter';
      if (key !== 'Enter') {
        if (key === 'Backspace' || editor.text.length < LONGEST_BET) editor.type(key);
        continue;
      }
      editor.text = BETS.find(({ id }) => id === action)?.text ?? editor.text;
      const bet = betFrom(editor.text);
      if (bet !== null) {
        this.spins.begin(bet);
        computer.inputLine.answer('number');
        return true;
      }
      editor.set('');
      stage.say(QUESTION);
    }
  }

  private afterStatement(): void {
    const { machine } = this.computer;
    this.spins.afterStatement(machine);
    // The game's own words are better than the cabinet read aloud.
    if (machine.unsaid !== '' && this.ownTexts.has(machine.line.text)) machine.unsaid = '';
  }

  private answers(): readonly Answer[] {
    const { wait, place } = this.computer.machine;
    const isBet = place.line === LINES.input && wait?.kind === 'input' && wait.entry === 'number';
    if (isBet) this.stage.say(QUESTION);
    return isBet ? BETS : [];
  }
}
