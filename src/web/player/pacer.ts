/** How fast time passes for a run that is being played or watched. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Playback } from '../../engine/playback.ts';
import type { Run } from '../../engine/run.ts';
import type { PlayerSettings } from './settings.ts';

/** How long a prompt is still shown when the thinking time is skipped. */
const GLANCE_TICKS = 14;

const LONGEST_STEP = 250;

/** A run to play or, with the playback that moves it, to watch. */
export interface Source {
  run: Run;
  playback?: Playback;
}

export class Pacer {
  /** A held countdown waits until the player is ready. To the game, no time passes meanwhile. */
  readonly isHeld = computed((): boolean => {
    const { run, playback } = this.source.value;
    if (playback || !this.settings.value.holdsCountdown || !isCountingDown(run)) return false;
    const started = this.started.value;
    return started?.run !== run || started.moves !== run.moves.length;
  });

  /** The countdown that the player last started, by the moves that came before it. */
  private readonly started = signal<{ run: Run; moves: number }>();

  /** How long the present pause has seemed to last. */
  private lingered = 0;

  constructor(
    private readonly source: ReadonlySignal<Source>,
    private readonly settings: ReadonlySignal<PlayerSettings>,
  ) {}

  startCountdown(): void {
    const { run } = this.source.peek();
    this.started.value = { run, moves: run.moves.length };
  }

  /** Ticks of the game to each tick of real time. */
  rate(): number {
    const { run, playback } = this.source.peek();
    const { locked, covered, paused, speed } = this.settings.peek();
    if (document.hidden || locked || this.isHeld.peek()) return 0;
    if (run.prompt?.realTime && !playback) return covered && isCountingDown(run) ? 0 : 1;
    return paused ? 0 : speed;
  }

  /** Whether nothing will change until `endPause`. */
  get awaitsStep(): boolean {
    return isBetweenLines(this.source.peek().run) && this.settings.peek().leastPause === Infinity;
  }

  /** Goes on to the next stop between two lines, or for a while in a line that does not end. */
  endPause(): void {
    const { run, playback } = this.source.peek();
    const limit = run.tick + LONGEST_STEP;
    if (this.settings.peek().locked) return;
    while (run.endsAt < Infinity && run.tick < limit && !playback?.finished) {
      if (playback && playback.nextEvent < run.endsAt) playback.advanceTo(playback.nextEvent);
      else run.endPause();
      if (isBetweenLines(run)) return;
    }
  }

  step(ticks: number): void {
    const { run, playback } = this.source.peek();
    const { leastPause } = this.settings.peek();
    const tick = run.tick + ticks;
    if (leastPause === 0) this.advanceTo(tick);
    // The game's time stands between two lines, so its recording is as at full speed.
    else if (isBetweenLines(run)) {
      this.lingered = leastPause < Infinity ? this.lingered + ticks : 0;
      if (this.lingered < leastPause || playback?.finished) return;
      this.lingered = 0;
      run.endPause();
    } else if (playback && playback.nextEvent < run.endsAt)
      this.advanceTo(Math.min(tick, playback.nextEvent));
    else if (run.endsAt <= tick && !playback?.finished) run.endPause();
    else this.advanceTo(tick);
  }

  private advanceTo(tick: number): void {
    const { run, playback } = this.source.peek();
    if (playback) {
      const thinking = tick - run.thinkingSince >= GLANCE_TICKS;
      const skips = thinking && this.settings.peek().skipsThinking;
      playback.advanceTo(skips ? Math.max(tick, playback.nextEvent) : tick);
      return;
    }
    // Time that passed at another speed, or in a slow frame, is not charged to a countdown.
    const before = run.prompt;
    run.settle(tick);
    if (run.prompt === before || !run.prompt?.realTime) run.advanceTo(tick);
  }
}

/** A pause of no ticks is a script's way to let a host stop. */
export function isBetweenLines(run: Run): boolean {
  return run.endsAt === run.tick;
}

function isCountingDown({ prompt }: Run): boolean {
  return prompt?.realTime === true && prompt.timeout < Infinity;
}
