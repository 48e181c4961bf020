/** All that a BASIC program can change, and its place. */
import type { Sound } from '../../../audio/sound.ts';
import type { Stage } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import type { RandomStream } from '../../../engine/random.ts';
import { paperOf } from '../attributes.ts';
import type { Cassette } from '../cassette.ts';
import { CELL, FIRST_BLOCK, FIRST_KEYWORD, FIRST_UDG, glyphOf } from '../characters.ts';
import { SPACE, unicodeOf } from '../characters.ts';
import { COSTS, SECOND } from '../costs.ts';
import { Keyboard } from '../keyboard.ts';
import * as at from '../memory.ts';
import type { Model } from '../models.ts';
import { fail, type Report } from '../reports.ts';
import { Terminal, type Channel } from '../terminal.ts';
import { Line, Program, type Expression, type Statement } from './program.ts';
import { Variables, type Place } from './variables.ts';

/** In place of a line's number, for a command. */
export const COMMAND = 0xfffe;

/** The editor's buffer and the two stacks need this much between them. */
const SPARE_BYTES = 100;
const RETURN_BYTES = 3;

/** FN and VAL can nest and branch without end inside one statement, where BREAK cannot reach. */
const DEEPEST = 3000;
const LONGEST_STATEMENT = 300 * SECOND;

/** About a screenful. */
const MOST_UNSAID = 700;

export type Entry = 'number' | 'string' | 'line';

/** Why the machine cannot go on to its next step. */
export type Wait =
  | { kind: 'report'; report: Report; place: Place }
  | { kind: 'input'; entry: Entry }
  | { kind: 'pause'; ticks: number }
  | { kind: 'tape'; data: string }
  | { kind: 'scroll' | 'new' };

export interface Surroundings {
  stage: Pick<Stage, 'now' | 'play' | 'random' | 'say'>;
  model: Model;
  cassette: Cassette;
}

export class Machine {
  readonly memory = new at.Memory();
  readonly terminal = new Terminal(this.memory);
  readonly variables = new Variables((bytes) => this.reserve(bytes));
  readonly program: Program;
  readonly keyboard: Keyboard;
  readonly model: Model;
  readonly cassette: Cassette;
  /** What `RANDOMIZE` takes in place of the frame counter, which would make luck depend on thinking time. */
  readonly luck: RandomStream;

  /** The cycles for which it has run since this tick began. */
  time = 0;
  wait: Wait | undefined;

  /** The next statement to begin. */
  line: Line;
  index = 0;
  /** The next step of a statement that had to wait part of the way through, or else 0. */
  step = 0;
  unfinished: Statement | undefined;
  /** The statement that is running, or ran last. */
  readonly place: Place = { line: COMMAND, statement: 1 };
  hasJumped = false;
  command: Line;
  continueAt: Place = { line: 0, statement: 1 };
  returns: Place[] = [];
  /** The next item for READ. Its statement counts from 0. */
  data = { line: 0, statement: 0, item: 0 };
  /** What was typed at INPUT. */
  answer: Expression | undefined;
  depth = 0;

  streams: (Channel | undefined)[] = [];
  /** An index into the palette. */
  border = 0;
  /** The tick at which FRAMES was 0. */
  framesSince = 0;
  /** The last note, which may still be sounding. */
  sound: Sound | undefined;
  readonly notes = new Map<string, Sound>();
  /** What has been printed that a screen reader has not been told, and the tick of the last of it. */
  unsaid = '';
  printedAt = 0;

  readonly stage: Surroundings['stage'];

  constructor(
    { stage, model, cassette }: Surroundings,
    private readonly compile: (machine: Machine, text: string) => Statement[],
  ) {
    this.stage = stage;
    this.model = model;
    this.cassette = cassette;
    this.luck = stage.random('rand');
    this.program = new Program(this.memory, (text) => compile(this, text));
    this.keyboard = new Keyboard(this.memory, () => stage.now());
    this.line = this.command = this.lineOf(COMMAND, '');

    const { memory } = this;
    for (let code = SPACE; code < FIRST_BLOCK; code++)
      memory.bytes.set(glyphOf(unicodeOf(code)), at.FONT + (code - SPACE) * CELL);
    for (const index of range(FIRST_KEYWORD - FIRST_UDG)) {
      const isOwn = index < model.ownGraphics;
      const glyph = isOwn ? model.graphic(FIRST_BLOCK + index) : glyphOf(unicodeOf(65 + index));
      memory.bytes.set(glyph, at.GRAPHICS + index * CELL);
    }
    memory.setWord(at.UDG, at.GRAPHICS);
    memory.setWord(at.RAMTOP, at.GRAPHICS - 1);
    this.reset();
  }

  /** The first byte after the program and its variables. */
  get end(): number {
    return at.PROGRAM + this.program.bytes + this.variables.bytes;
  }

  /** `NEW`, which spares what is above RAMTOP. */
  reset(): void {
    const { memory, model } = this;
    const [top, graphics] = [memory.word(at.RAMTOP), memory.word(at.UDG)];
    memory.bytes.fill(0, at.DISPLAY, Math.max(top + 1, at.PROGRAM));
    memory.setWord(at.RAMTOP, top);
    memory.setWord(at.UDG, graphics);
    memory.setWord(at.P_RAMT, at.MEMORY_SIZE - 1);
    memory.setWord(at.CHARS, at.FONT - SPACE * CELL);
    memory.setWord(at.PROG, at.PROGRAM);
    memory.bytes.set([35, 5], at.REPDEL);
    memory.bytes[at.RASP] = 64;
    memory.bytes[at.ATTR_P] = memory.bytes[at.BORDCR] = model.colours;
    this.border = paperOf(model.colours);
    this.framesSince = this.stage.now();
    this.streams = ['lower', 'lower', 'upper', 'printer'];
    this.continueAt = { line: 0, statement: 1 };
    this.returns = [];
    this.restore(0);
    this.variables.clear();
    this.variables.names.clear();
    this.program.replace('');
    this.terminal.clear();
  }

  lineOf(number: number, text: string): Line {
    return new Line(number, text, Infinity, () => this.compile(this, text));
  }

  /** Makes it ready to run from a line, or from the command. */
  start(line: number): void {
    this.jump(line);
    this.wait = undefined;
    this.time = 0;
  }

  hasRoom(bytes: number): boolean {
    const stack = RETURN_BYTES * this.returns.length;
    return this.end + bytes + stack + SPARE_BYTES <= this.memory.word(at.RAMTOP);
  }

  reserve(bytes: number): void {
    if (!this.hasRoom(bytes)) fail('4');
  }

  /** Goes deeper into an expression, or with a negative number comes back. */
  nest(depth: number): void {
    if ((this.depth += depth) > DEEPEST) fail('4');
    if (this.time > LONGEST_STATEMENT) fail('T');
  }

  /** Only a first statement may be looked for in a line that is not there. */
  jump(number: number, statement = 1): void {
    const line = number === COMMAND ? this.command : this.program.from(number);
    if (statement > 1 && (line?.number !== number || statement > line.statements.length + 1))
      fail('N');
    this.line = line ?? this.lineOf(number, '');
    this.index = line ? Math.max(statement - 1, 0) : 1;
    this.hasJumped = line !== undefined;
    this.time += COSTS.jump;
    if (line && line !== this.command) this.time += COSTS.line * line.index;
    if (line && this.index > 0) this.time += line.statements[this.index - 1]?.passing ?? 0;
  }

  restore(line: number): void {
    this.data = { line, statement: 0, item: 0 };
  }

  print(text: string): void {
    const { terminal } = this;
    if (terminal.channel === 'printer') return;
    if (this.unsaid.length > 2 * MOST_UNSAID) this.unsaid = this.unsaid.slice(-MOST_UNSAID);
    this.unsaid += text;
    this.printedAt = this.stage.now();
    this.show(text);
  }

  /** Prints without telling a screen reader. */
  show(text: string): void {
    this.time += this.terminal.print(text);
    if (this.terminal.held !== undefined) this.wait = { kind: 'scroll' };
  }

  openStream(number: number): void {
    const channel = this.streams[number] ?? fail('O');
    this.terminal.open(channel);
    if (channel === 'lower') this.keyboard.markRead();
  }
}
