export const TICKS_PER_SECOND = 50;

/**
 * A picture's only way to read the time. Each answer notes when it would next differ, so a host
 * knows how long the picture that it was just given will stay true.
 */
export class Clock {
  /** The first tick at which an answer given so far changes. */
  nextChange = Infinity;

  constructor(
    private readonly now: number,
    /** For a player who prefers less motion: decoration stands still, and the game still moves. */
    readonly steady = false,
  ) {}

  /** How many whole beats of `ticks` have passed since `start`. */
  beat(ticks: number, start = 0): number {
    const beats = Math.floor((this.now - start) / ticks);
    this.changesAt(start + (beats + 1) * ticks);
    return beats;
  }

  /** The same for decoration. On a steady clock it stays at 0. */
  twinkle(ticks: number, start = 0): number {
    return this.steady ? 0 : this.beat(ticks, start);
  }

  /** True for `ticks`, then false for as long, and so on from `start`. On a steady clock, true. */
  blink(ticks: number, start = 0): boolean {
    return this.twinkle(ticks, start) % 2 === 0;
  }

  /** Whether now is among the `length` ticks from `start`. */
  during(start: number, length: number): boolean {
    this.changesAt(start);
    this.changesAt(start + length);
    return this.now >= start && this.now < start + length;
  }

  /** The ticks since `start`, kept between 0 and `length`. */
  elapsed(start: number, length: number): number {
    if (this.during(start, length)) return this.beat(1, start);
    return this.now < start ? 0 : length;
  }

  /** From 0 at `start` to 1 after `length` ticks. */
  progress(start: number, length: number): number {
    return this.elapsed(start, length) / length;
  }

  private changesAt(tick: number): void {
    if (tick > this.now) this.nextChange = Math.min(this.nextChange, tick);
  }
}
