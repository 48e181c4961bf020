import type { Frame } from '../framebuffer/surface.ts';
import { checkOf } from './check.ts';
import { Clock } from './clock.ts';
import { TIMEOUT, type Action } from './controls.ts';
import { Disk, type Files, type RecordedDisk } from './disk.ts';
import { InputError } from './errors.ts';
import type { Cue, Deal, Dealt, Game, Result, Scene } from './game.ts';
import { resolveOptions } from './options.ts';
import { RandomStream } from './random.ts';
import { END, FORMAT, MOST_CLOCKED_TICKS, MOST_MOVES, VERSION } from './recording.ts';
import type { Heading, Move, Recording } from './recording.ts';
import type { Pause, Prompt } from './script.ts';
import { checkSeed } from './seed.ts';

export interface Setup {
  seed: string;
  options?: object;
  disk?: Files;
  /** These two come from a recording. */
  rulesVersion?: number;
  recordedDisk?: RecordedDisk;
}

/** A host's ears. A run that nobody observes is silent. */
export interface Observer {
  cue?(cue: Cue): void;
  /** The script has moved on, so the controls, the view or the picture may be different. */
  changed?(): void;
}

export interface Picture {
  frame: Frame;
  /** The first tick at which it would look different, if the script had not moved on. */
  staleAt: number;
}

/**
 * One game being played: its script, its time and its moves. Time passes by arithmetic, so the cost
 * of a run follows its moves and not its ticks. Programs reach it through a `Session`.
 */
export class Run<View = unknown> {
  readonly seed: string;
  readonly options: Readonly<Record<string, string>>;
  readonly disk: Disk;
  /** What the script cued before anyone could observe it. */
  readonly openingCues: Cue[] = [];
  readonly moves: Move[] = [];
  /** How many moves had been made when the disk last changed. */
  movesAtLastWrite = 0;
  /** Where a recording ends that goes as far as the first prompt after the result. */
  resultAt: { moves: number; end: Recording['end'] } | undefined;
  /** The tick of the first clocked prompt. */
  clockedSince = Infinity;
  /** The latest game, if it is not the session's first, and the index of its first move. */
  laterGame: { deal: Omit<Deal, 'seed'>; firstMove: number } | undefined;
  tick = 0;

  private observers: readonly Observer[] = [];
  private readonly rulesVersion: number;
  private readonly scene: Scene<View>;
  private request: Pause | Prompt;
  private requestedAt = 0;
  /** The tick of the first prompt since the last move. */
  private promptedAt: number | undefined;
  private lastMoveAt = 0;

  constructor(
    readonly game: Game<View>,
    { seed, options = {}, disk, rulesVersion = game.rulesVersion, recordedDisk }: Setup,
  ) {
    this.seed = checkSeed(seed);
    this.disk = new Disk(game.drive, disk, recordedDisk, (name, bytes) => {
      this.movesAtLastWrite = this.moves.length;
      this.cue({ kind: 'file', name, bytes });
    });
    this.options = resolveOptions(game.options, options, this.disk.names());
    this.rulesVersion = rulesVersion;
    this.scene = game.start({
      options: this.options,
      rulesVersion,
      disk: this.disk,
      now: () => this.tick,
      random: (name) => new RandomStream(seed, name),
      play: (sound) => this.cue({ kind: 'play', sound }),
      stop: (sound) => this.cue({ kind: 'stop', sound }),
      mark: (mark, label) => this.cue({ kind: 'mark', mark, label }),
      say: (words) => {
        if (this.observers.length > 0)
          this.cue({ kind: 'say', words: typeof words === 'string' ? words : words() });
      },
    });
    const stop = this.observe({ cue: (cue) => this.openingCues.push(cue) });
    this.request = this.noted(this.scene.script.next().value);
    stop();
  }

  /** Returns a function that ends the observing. */
  observe(observer: Observer): () => void {
    this.observers = [...this.observers, observer];
    return () => (this.observers = this.observers.filter((each) => each !== observer));
  }

  /** The open prompt. There is none while the machine is busy. */
  get prompt(): Prompt | undefined {
    return this.request.kind === 'prompt' ? this.request : undefined;
  }

  /** The tick from which the next move's wait counts or, until a prompt opens, the pause began. */
  get waitingSince(): number {
    return this.promptedAt ?? this.requestedAt;
  }

  /** The tick since which nothing has happened but the player's thinking, or else Infinity. */
  get thinkingSince(): number {
    const { prompt } = this;
    return prompt?.realTime === false && prompt.ticks === Infinity ? this.requestedAt : Infinity;
  }

  /** The tick at which the pause or the prompt will end with no move. */
  get endsAt(): number {
    return this.requestedAt + this.request.ticks;
  }

  /** The tick at which the script will move on by itself. */
  get nextEvent(): number {
    const { request } = this;
    if (request.kind === 'pause' || this.isFull) return this.endsAt;
    return Math.min(this.endsAt, this.requestedAt + request.timeout);
  }

  /** Whether its recording can hold no more moves, of which a timeout is one. */
  private get isFull(): boolean {
    return this.moves.length >= MOST_MOVES;
  }

  private get isOverTime(): boolean {
    return this.tick - this.clockedSince > MOST_CLOCKED_TICKS;
  }

  /** Lets time pass as in live play, where a prompt times out when it is due. */
  advanceTo(tick: number): void {
    while (this.nextEvent <= tick) {
      // A replay can leave a prompt open past its time. It then ends now, not in the past.
      this.tick = Math.max(this.tick, this.nextEvent);
      if (this.tick < this.endsAt) this.act(TIMEOUT);
      else this.resume(TIMEOUT);
    }
    this.tick = tick;
  }

  /** Lets time pass as in a replay, where no prompt times out unless it is told to. */
  waitUntil(tick: number): void {
    while (this.endsAt <= tick) this.endPause();
    this.tick = tick;
  }

  /** Sits through pauses until a prompt is open, but through none that ends after `limit`. */
  settle(limit = Infinity): void {
    while (!this.prompt && this.nextEvent <= limit) this.endPause();
  }

  /** Goes to `endsAt` and no further, even if the next pause takes no time. */
  endPause(): void {
    this.tick = this.endsAt;
    this.resume(TIMEOUT);
  }

  /** Makes a move that the open prompt accepts. */
  act(action: Action, check = this.check(action)): void {
    if (this.isFull)
      throw new InputError('This game has reached the limit of 1,000,000 moves; start a new one.');
    if (this.isOverTime)
      throw new InputError('This game has reached the limit of 24 hours; start a new one.');
    this.moves.push([this.tick - this.waitingSince, action, check]);
    this.promptedAt = undefined;
    this.lastMoveAt = this.tick;
    this.resume(action);
  }

  check(action: Action): number {
    return checkOf(action, this.scene.checked());
  }

  view(): View {
    return this.scene.view();
  }

  draw(steady = false): Picture {
    const clock = new Clock(this.tick, steady);
    const { width, height, pixels, palette } = this.scene.draw(clock);
    return { frame: { width, height, pixels, palette }, staleAt: clock.nextChange };
  }

  workings(): unknown {
    return this.scene.workings?.();
  }

  answer(): string | undefined {
    return this.scene.answer?.();
  }

  pointer(): string | undefined {
    return this.scene.pointer?.();
  }

  keepsKey(key: string): boolean {
    return this.scene.keepsKey?.(key) ?? false;
  }

  get isSkippable(): boolean {
    return !this.prompt && (this.scene.isSkippable?.() ?? false);
  }

  recap(): string {
    return this.scene.recap?.() ?? '';
  }

  result(): Result | null {
    const result = this.scene.result?.();
    const words = result?.words?.map((word) => ({ ...word, wrong: [...word.wrong] }));
    return result ? { ...result, ...(words && { words }) } : null;
  }

  dealt(): Dealt | undefined {
    return this.scene.dealt?.();
  }

  results(): string[] {
    return this.scene.results?.() ?? [];
  }

  /** For a host that could not keep a file that the run wrote. */
  fileNotKept(name: string): void {
    this.scene.fileNotKept?.(name);
    this.changed();
  }

  recording(): Recording {
    const moves = this.moves.map((move): Move => [...move]);
    return { ...this.heading(), ...this.disk.record(), moves, end: this.end() };
  }

  heading(): Heading {
    const { game, rulesVersion, seed, options } = this;
    return {
      format: FORMAT,
      version: VERSION,
      game: game.id,
      rulesVersion,
      seed,
      options: { ...options },
    };
  }

  end(): Recording['end'] {
    if (this.isOverTime) return { busy: 0 };
    return this.prompt
      ? { waited: this.tick - this.waitingSince, check: this.check(END) }
      : { busy: this.tick - this.lastMoveAt };
  }

  private resume(action: Action): void {
    this.requestedAt = this.tick;
    this.request = this.noted(this.scene.script.next(action).value);
    if (this.prompt && !this.resultAt && this.scene.result?.())
      this.resultAt = { moves: this.moves.length, end: this.end() };
    const deal = this.scene.laterDeal?.();
    if (deal && deal !== this.laterGame?.deal)
      this.laterGame = { deal, firstMove: this.moves.length };
    this.changed();
  }

  private noted(request: Pause | Prompt): Pause | Prompt {
    if (request.kind === 'prompt') {
      this.promptedAt ??= this.tick;
      if (request.clocked) this.clockedSince = Math.min(this.clockedSince, this.tick);
    }
    return request;
  }

  private cue(cue: Cue): void {
    for (const observer of this.observers) observer.cue?.(cue);
  }

  private changed(): void {
    for (const observer of this.observers) observer.changed?.();
  }
}
