/** A run's sound, as a function of its cues and their ticks. */
import { mix, type Playing } from '../audio/mixer.ts';
import { SAMPLE_RATE, samplesIn } from '../audio/synthesiser.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { Cue } from './game.ts';

export const SAMPLES_PER_TICK = SAMPLE_RATE / TICKS_PER_SECOND;

interface Heard extends Playing {
  /** Where it would end by itself. */
  end: number;
}

export class Soundtrack {
  private readonly past: Heard[] = [];
  private recent: Heard[] = [];

  /** Cues come in order. One before tick 0 is heard only if its sound lasts until then. */
  hear(cue: Cue, tick: number): void {
    if (cue.kind !== 'play' && cue.kind !== 'stop') return;
    const { sound } = cue;
    const now = tick * SAMPLES_PER_TICK;
    const isOver = ({ stop, end }: Heard): boolean => (stop ?? end) <= now;
    this.past.push(...this.recent.filter((each) => isOver(each) && reachesTheStart(each)));
    this.recent = this.recent.filter((each) => !isOver(each));
    const same = this.recent.filter((each) => each.sound === sound);
    if (cue.kind === 'stop') for (const each of same) each.stop = now;
    // A program can make hundreds of moves in one tick, and their one sound is heard once.
    else if (!same.some(({ start }) => start === now))
      this.recent.push({ sound, start: now, end: now + samplesIn(sound) });
  }

  /** The first tick by which all that it has heard is over. */
  get silentAt(): number {
    const ends = this.recent.map(({ stop, end }) => stop ?? end);
    return Math.ceil(Math.max(...ends) / SAMPLES_PER_TICK);
  }

  /** The samples of each of the first `ticks`. */
  *samples(ticks: number): Generator<Float32Array, void> {
    const playings = [...this.past, ...this.recent].filter(reachesTheStart);
    const blocks = mix(
      playings.sort((one, other) => one.start - other.start),
      SAMPLES_PER_TICK,
    );
    for (let tick = 0; tick < ticks; tick++) yield blocks.next().value;
  }
}

/** The tick before the first counts, since the mixer's volume depends on it. */
function reachesTheStart({ start, stop, end }: Heard): boolean {
  return stop !== start && (stop ?? end) >= -SAMPLES_PER_TICK;
}
