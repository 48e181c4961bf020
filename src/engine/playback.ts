import type { Action } from './controls.ts';
import type { Files } from './disk.ts';
import { DivergenceError, InputError, quote } from './errors.ts';
import type { Game } from './game.ts';
import { at, sum } from './lists.ts';
import { END, MOST_CLOCKED_TICKS, refuseNewer, type Draft, type Recording } from './recording.ts';
import { Run } from './run.ts';
import { accepts, describe, type Prompt } from './script.ts';
import { atOnce, type Work } from './work.ts';

/** Forty seconds of BASIC, which take a few milliseconds. */
const SLICE_TICKS = 2000;

/** Feeds a recording's moves to a fresh run, checking each. It only goes forwards. */
export class Playback<View = unknown> {
  readonly run: Run<View>;
  finished = false;

  private played = 0;
  private lastMoveAt = 0;
  private lastPrompt: Prompt | undefined;
  /** From the first clocked prompt to the end, once that has opened. */
  private clockedTicks: number | undefined;

  constructor(
    game: Game<View>,
    private readonly recording: Draft,
    disk?: Files,
  ) {
    const { seed, options, rulesVersion } = recording;
    refuseNewer('rules', rulesVersion, game.rulesVersion);
    if (game.drive && !recording.disk)
      throw new InputError('The recording is damaged: its "disk" is missing.');
    this.run = new Run(game, { seed, options, rulesVersion, disk, recordedDisk: recording.disk });
  }

  /** The last move that was made, in words. */
  get lastMove(): string | undefined {
    const { lastPrompt, recording, played } = this;
    return lastPrompt && describe(lastPrompt, at(recording.moves, played - 1)[1]);
  }

  /** The tick of the next move, or of the end of the recording or of a pause. */
  get nextEvent(): number {
    if (this.finished) return Infinity;
    return Math.min(this.due, this.run.endsAt);
  }

  /** Makes every move up to and including `tick`, and stops there or at the recording's end. */
  advanceTo(tick: number): void {
    this.advance(tick, Infinity);
  }

  /** The same, in slices wherever a program runs. */
  *advancingTo(tick: number): Work<void> {
    const { run } = this;
    while (!this.advanceSome(tick)) {
      const whole = Math.min(tick - run.clockedSince, this.clockedTicks ?? Infinity);
      yield (run.tick - run.clockedSince) / whole;
    }
  }

  /** Goes one slice of the way. Returns whether that was all of it. */
  advanceSome(tick: number): boolean {
    this.advance(tick, SLICE_TICKS);
    return this.finished || this.run.tick >= tick;
  }

  private advance(goal: number, mostClocked: number): void {
    const start = this.run.tick;
    while (!this.finished) {
      if (this.run.prompt?.clocked) this.clockedTicks ??= this.ticksLeft();
      const tick = Math.min(goal, Math.max(start, this.run.clockedSince) + mostClocked);
      this.run.waitUntil(Math.min(tick, this.nextEvent));
      if (!Number.isSafeInteger(this.run.tick)) {
        throw new InputError('The recording is damaged: its waits are too long to count.');
      }
      if (this.due <= this.run.tick) this.playNext();
      else if (this.run.tick === tick) return;
    }
  }

  /** The tick of the next move or of the end. A wait counts from a prompt, so one must be open. */
  private get due(): number {
    const { moves, end } = this.recording;
    const afterWait = (waited: number): number =>
      this.run.prompt ? this.run.waitingSince + waited : Infinity;
    const move = moves[this.played];
    if (move) return afterWait(move[0]);
    return 'busy' in end ? this.lastMoveAt + end.busy : afterWait(end.waited);
  }

  /** A program may run through all the waits that are left, so they are added up before it does. */
  private ticksLeft(): number {
    const { moves, end } = this.recording;
    const waits = moves.slice(this.played).map(([waited]) => waited);
    const ticks = sum(waits) + ('busy' in end ? end.busy : end.waited);
    if (ticks <= MOST_CLOCKED_TICKS) return ticks;
    throw new InputError('The recording is too long: BASIC may run for up to 24 hours.');
  }

  private playNext(): void {
    const { moves, end } = this.recording;
    const move = moves[this.played];
    if (!move) {
      if ('check' in end) this.compare(END, end.check);
      this.finished = true;
      return;
    }
    const [, action, check] = move;
    const { prompt } = this.run;
    if (!prompt || !accepts(prompt, action)) this.diverge(`${quote(action)} is not possible there`);
    this.compare(action, check);
    this.lastPrompt = prompt;
    this.run.act(action, check);
    this.played += 1;
    this.lastMoveAt = this.run.tick;
  }

  private compare(action: Action, check: number | undefined): void {
    if (check === undefined || this.run.check(action) === check) return;
    const place = action === END ? 'its end' : quote(action);
    this.diverge(`the check at ${place} does not match the game`);
  }

  private diverge(cause: string): never {
    throw new DivergenceError(this.played + 1, cause);
  }
}

/** A live run at the recording's end. */
export function playThrough(game: Game, recording: Draft, disk?: Files): Run {
  return atOnce(playingThrough(game, recording, disk));
}

export function* playingThrough(game: Game, recording: Draft, disk?: Files): Work<Run> {
  const playback = new Playback(game, recording, disk);
  yield* playback.advancingTo(Infinity);
  return playback.run;
}

/** The draft with the checks that its replay gives, and that replay. */
export function checked(
  game: Game,
  draft: Draft,
  run = playThrough(game, draft),
): { recording: Recording; run: Run } {
  return { recording: { ...draft, moves: [...run.moves], end: run.end() }, run };
}
