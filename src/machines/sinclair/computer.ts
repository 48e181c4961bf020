/** A Sinclair computer as a script: it takes commands, runs programs and reports. */
import { TICKS_PER_SECOND, type Clock } from '../../engine/clock.ts';
import { TIMEOUT, UP } from '../../engine/controls.ts';
import type { Stage } from '../../engine/game.ts';
import { pause, type Script } from '../../engine/script.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { runLine, stop, switchOn } from './basic/interpreter.ts';
import type { Entry, Machine } from './basic/machine.ts';
import type { Cassette } from './cassette.ts';
import { CommandLine } from './command-line.ts';
import { TICK } from './costs.ts';
import { screenText } from './display-file.ts';
import { Editor } from './editor.ts';
import { InputLine } from './input-line.ts';
import { SEED } from './memory.ts';
import type { Model } from './models.ts';
import * as prompts from './prompts.ts';
import { Report, type ReportCode } from './reports.ts';
import { Screen, type Overlay } from './screen.ts';
import { tapeSound, TAPE_TICKS } from './sounds.ts';
import { stripes } from './stripes.ts';
import { User } from './user.ts';

export interface ComputerView {
  /** 24 rows of 32 characters. */
  screen: string[];
  /** Null while it runs. */
  waiting: 'command' | 'input' | 'pause' | 'scroll' | null;
  /** The last report, until something else runs. */
  report: string | null;
}

/** What a game adds to the machine. */
export interface Extras {
  afterStatement?: () => void;
  /** Ready answers for the INPUT that is open. */
  answers?: () => readonly prompts.Answer[];
}

/** It lets a host stop between two lines, and is no part of a recording. */
const NO_TIME = pause(0);
const ONE_TICK = prompts.keysPrompt(1);

export class Computer {
  readonly machine: Machine;
  readonly editor: Editor;
  readonly user: User;
  readonly inputLine: InputLine;
  waiting: ComputerView['waiting'] = null;

  private readonly screen: Screen;
  private readonly commandLine: CommandLine;
  private tape: { data: string; since: number } | undefined;

  constructor(
    private readonly stage: Stage,
    model: Model,
    cassette: Cassette,
    private readonly extras: Extras = {},
  ) {
    this.machine = switchOn({ stage, model, cassette });
    this.editor = new Editor(this.machine);
    this.user = new User(this.machine);
    this.inputLine = new InputLine(this.machine, this.editor, this.user);
    this.commandLine = new CommandLine(this.machine, this.editor, this.user);
    this.screen = new Screen(this.machine.memory);
  }

  view(): ComputerView {
    return {
      screen: screenText(this.machine.memory),
      waiting: this.waiting,
      report: this.commandLine.report,
    };
  }

  checked(): (number | string)[] {
    const { memory, place, program, variables } = this.machine;
    const numbers = variables.defined.reduce((total, { value }) => total + value, variables.bytes);
    return [
      place.line,
      place.statement,
      program.bytes,
      numbers,
      memory.word(SEED),
      this.editor.text,
    ];
  }

  draw(clock: Clock, overlay?: Overlay): Frame {
    const { tape, machine } = this;
    const border = tape ? stripes(clock, tape.data, tape.since) : () => machine.border;
    return this.screen.draw(clock, border, overlay);
  }

  /** From where the machine is: it runs, and then takes a command, for ever. */
  *run(): Script<never> {
    this.user.movedAt = this.stage.now();
    for (;;) {
      yield* this.runToReport();
      this.waiting = 'command';
      yield* this.commandLine.take();
    }
  }

  /** Runs until the machine waits for something, and takes no input meanwhile. */
  *runSealed(): Script {
    this.waiting = null;
    for (;;) {
      const ticks = this.ticksOwed();
      if (ticks > 0) yield pause(ticks);
      if (this.isBetweenLines) yield NO_TIME;
      runLine(this.machine, this.extras.afterStatement);
      if (this.machine.wait) return;
    }
  }

  stop(code: ReportCode): void {
    this.machine.time = 0;
    this.editor.text = '';
    stop(this.machine, new Report(code));
  }

  /** Never in the tick of a move, which is always followed by a prompt so that the next can be made. */
  private get isBetweenLines(): boolean {
    const { line, place, wait } = this.machine;
    return line.number !== place.line && !wait && this.stage.now() > this.user.movedAt;
  }

  /** Takes the whole ticks out of the time that has been spent. */
  private ticksOwed(): number {
    const { machine } = this;
    const tick = TICK / machine.model.slowness;
    const ticks = Math.floor(machine.time / tick);
    machine.time -= ticks * tick;
    return ticks;
  }

  private *runToReport(): Script {
    const { machine } = this;
    for (;;) {
      this.waiting = null;
      if (!machine.wait) runLine(machine, this.extras.afterStatement);
      const { wait } = machine;
      if (wait?.kind === 'input') yield* this.takeInput(wait.entry);
      else if (wait?.kind === 'scroll') yield* this.askToScroll();
      const ticks = this.ticksOwed();
      if (ticks > 0 && !(yield* this.pass(ticks))) this.breakIn();
      else if (wait?.kind === 'report') {
        this.commandLine.showReport(wait.report, wait.place);
        return;
      } else if (wait?.kind === 'new') {
        this.commandLine.startAfresh();
        return;
      } else if (wait?.kind === 'pause') yield* this.pause(wait.ticks);
      else if (wait?.kind === 'tape') yield* this.playTape(wait.data);
      if (this.isBetweenLines) yield NO_TIME;
    }
  }

  /** Lets the time of what has run go by. Returns false at BREAK. */
  private *pass(ticks: number): Script<boolean> {
    const { stage, machine } = this;
    if (machine.unsaid !== '' && stage.now() - machine.printedAt >= TICKS_PER_SECOND)
      this.user.speak();
    for (const end = stage.now() + ticks; stage.now() < end;) {
      const left = end - stage.now();
      const action = yield left === 1 ? ONE_TICK : prompts.keysPrompt(left);
      if (action !== TIMEOUT) this.user.hold(action);
      if (action === prompts.BREAK.id) return false;
    }
    return true;
  }

  private breakIn(): void {
    const { machine } = this;
    if (machine.sound) this.stage.stop(machine.sound);
    if (machine.wait?.kind === 'report') machine.time = 0;
    else this.stop('L');
  }

  private *takeInput(entry: Entry): Script {
    this.waiting = 'input';
    const isAnswered = yield* this.inputLine.take(entry, this.extras.answers?.() ?? []);
    this.waiting = null;
    if (!isAnswered) this.stop('H');
  }

  private *pause(ticks: number): Script {
    const { stage, machine } = this;
    const { keyboard } = machine;
    const [start, end] = [stage.now(), stage.now() + ticks];
    if (ticks >= TICKS_PER_SECOND) this.user.speak();
    for (;;) {
      // It looks for a key at each frame, and not before the first.
      const until = Math.min(end, Math.max(keyboard.nextKeyAt, start + 1));
      if (until <= stage.now()) break;
      this.waiting = until === Infinity ? 'pause' : null;
      const action = yield prompts.keysPrompt(until - stage.now());
      if (action === prompts.BREAK.id) {
        this.stop('L');
        return;
      }
      if (action !== TIMEOUT) this.user.hold(action);
    }
    keyboard.markRead();
    machine.time = 0;
    machine.wait = undefined;
  }

  private *askToScroll(): Script {
    const { machine } = this;
    const { terminal } = machine;
    this.waiting = 'scroll';
    const release = terminal.askToScroll();
    this.user.speakScreen();
    for (let key; key === undefined;) {
      const action = yield prompts.keysPrompt(Infinity);
      key = this.user.read(action);
      if (action === prompts.BREAK.id || /^[n ]$/i.test(key ?? '')) {
        this.stop('D');
        return;
      }
    }
    machine.wait = undefined;
    machine.time = 0;
    this.waiting = null;
    try {
      machine.show(release());
    } catch (error) {
      if (!(error instanceof Report)) throw error;
      stop(machine, error);
    }
  }

  private *playTape(data: string): Script {
    const { stage, machine } = this;
    const [sound, end] = [tapeSound(data), stage.now() + TAPE_TICKS];
    this.tape = { data, since: stage.now() };
    machine.wait = undefined;
    stage.play(sound);
    while (stage.now() < end) {
      const action = yield prompts.keysPrompt(end - stage.now(), [prompts.SKIP, prompts.BREAK]);
      if (action === prompts.BREAK.id) this.stop('D');
      if (action !== TIMEOUT) this.user.read(action);
      if (!action.startsWith(UP)) break;
    }
    stage.stop(sound);
    this.tape = undefined;
  }
}
