import { TICKS_PER_SECOND } from '../../engine/clock.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A timer is less exact than a frame, so the last stretch before an event is waited in frames. */
const TIMER_MARGIN_MS = 20;

/** A wake later than this means that the computer slept, which does not count as playing time. */
const LONGEST_LAG_MS = 2000;

export interface Subject {
  /** Ticks of the game to each tick of real time. */
  rate(): number;
  step(ticks: number): void;
  /** Brings the screen up to date, and returns how many ticks it will stay so, or 0 for the next frame. */
  present(ms: number): number;
}

/**
 * Turns real time into ticks, whatever the screen's refresh rate. It sleeps while nothing changes,
 * so whoever is about to make a move calls `catchUp` first.
 */
export class Loop {
  private countedTo = performance.now();
  private dueAt = Infinity;
  /** The part of a tick that has passed and not been stepped. */
  private owed = 0;
  private rate = 0;
  private frame: number | undefined;
  private timer: number | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly disposal: AbortSignal,
  ) {
    disposal.addEventListener('abort', () => {
      cancelAnimationFrame(this.frame ?? 0);
      clearTimeout(this.timer);
    });
  }

  /** Steps the ticks that have passed, and has the screen looked at again. */
  catchUp(): void {
    if (this.disposal.aborted) return;
    const now = performance.now();
    const passed = Math.min(now, this.dueAt + LONGEST_LAG_MS) - this.countedTo;
    this.owed += (Math.max(0, passed) * this.rate) / TICK_MS;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    this.countedTo = now;
    if (ticks > 0) this.subject.step(ticks);
    this.wake();
  }

  /** Starts counting afresh, for a subject that has just come to the screen. */
  restart(): void {
    this.countedTo = performance.now();
    this.owed = 0;
    this.wake();
  }

  wake(): void {
    if (this.disposal.aborted) return;
    this.rate = this.subject.rate();
    this.dueAt = performance.now();
    clearTimeout(this.timer);
    this.frame ??= requestAnimationFrame(() => this.onFrame());
  }

  private onFrame(): void {
    this.catchUp();
    this.frame = undefined;
    const ticks = this.subject.present(this.countedTo);
    const waitMs =
      ticks > 0 && this.rate === 0 ? Infinity : ((ticks - this.owed) * TICK_MS) / (this.rate || 1);
    if (waitMs < 2 * TIMER_MARGIN_MS) {
      this.wake();
      return;
    }
    this.dueAt = this.countedTo + waitMs;
    // A timer of over 24 days would fire at once.
    if (waitMs < 2 ** 31)
      this.timer = window.setTimeout(() => this.wake(), waitMs - TIMER_MARGIN_MS);
  }
}
