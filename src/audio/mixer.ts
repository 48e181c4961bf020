/** Many sounds, each with its own start and stop, as one. */
import type { Sound } from './sound.ts';
import { SAMPLE_RATE, synthesise } from './synthesiser.ts';

/** One playing of a sound. Times are in samples, and it may have begun before 0. */
export interface Playing {
  sound: Sound;
  start: number;
  /** When it is cut short, if it is. */
  stop?: number;
}

/** It leaves 2 dB for a lossy codec to overshoot into. */
export const LOUDEST = 0.79;

/** How long a sound that is cut short takes to fade. */
const FADE = SAMPLE_RATE / 200;

/**
 * Blocks of `size` samples, from time 0 and for ever. `playings` are in the order of their starts.
 * Where the sum would be too loud, the volume slides down over the block before and up over the
 * block after, so the wave keeps its shape.
 */
export function* mix(playings: readonly Playing[], size: number): Generator<Float32Array, never> {
  const sums = add(playings, -size, size);
  const before = sums.next().value;
  let block = sums.next().value;
  let gain = Math.min(gainFor(before), gainFor(block));
  for (;;) {
    const next = sums.next().value;
    const [first, last] = [gain, Math.min(gainFor(block), gainFor(next))];
    yield first === 1 && last === 1
      ? block
      : block.map((level, index) => level * (first + ((last - first) * index) / size));
    [block, gain] = [next, last];
  }
}

function gainFor(block: Float32Array): number {
  let peak = LOUDEST;
  for (const level of block) peak = Math.max(peak, Math.abs(level));
  return LOUDEST / peak;
}

function* add(
  playings: readonly Playing[],
  from: number,
  size: number,
): Generator<Float32Array, never> {
  const synthesised = new Map<Sound, Float32Array>();
  let sounding: { samples: Float32Array; start: number; stop: number }[] = [];
  for (let time = from, begun = 0; ; time += size) {
    for (let next; (next = playings[begun]) && next.start < time + size; begun++) {
      const { sound, start, stop = Infinity } = next;
      const samples = synthesised.get(sound) ?? synthesise(sound);
      synthesised.set(sound, samples);
      sounding.push({ samples, start, stop });
    }
    sounding = sounding.filter(
      ({ samples, start, stop }) => time < Math.min(start + samples.length, stop + FADE),
    );
    const block = new Float32Array(size);
    for (const { samples, start, stop } of sounding) {
      const end = Math.min(time + size, start + samples.length, stop + FADE);
      for (let now = Math.max(time, start); now < end; now++) {
        const level = (samples[now - start] ?? 0) * Math.min(1, (stop + FADE - now) / FADE);
        block[now - time] = (block[now - time] ?? 0) + level;
      }
    }
    yield block;
  }
}
