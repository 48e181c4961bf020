import { secondsOf, type Note, type Sound } from './sound.ts';

/** What Opus and AAC take without resampling. */
export const SAMPLE_RATE = 48_000;

const CHIP_STEPS = 15;

/**
 * A note rises over its first millisecond and falls over the one after its end, so that it makes no
 * click and hands over smoothly to the next.
 */
const RAMP = SAMPLE_RATE / 1000;

/** Each wave's level after some number of cycles, of which `step` pass with each sample. */
const WAVES: Record<Note['wave'], (cycles: number, step: number) => number> = {
  square: (cycles, step) =>
    (cycles % 1 < 0.5 ? 1 : -1) + rounding(cycles, step) - rounding(cycles + 0.5, step),
  triangle: (cycles) => 4 * Math.abs(((cycles + 0.75) % 1) - 0.5) - 1,
  sine: (cycles) => Math.sin(2 * Math.PI * cycles),
  noise: (cycles) => (Math.sin(Math.ceil(cycles) * 12.9898) * 43758.5453) % 1,
  pulse: () => 1,
};

/** Each envelope's loudness, from the start of a note (0) to its end (1). */
const ENVELOPES: Record<Note['envelope'], (progress: number) => number> = {
  flat: () => 1,
  ring: (progress) => Math.exp(-3 * progress) * (1 - progress),
  stepped: (progress) => Math.pow(Math.SQRT1_2, Math.floor(progress * CHIP_STEPS)),
};

/** Mono samples between −1 and 1, of which the last is silent. */
export function synthesise(sound: Sound): Float32Array {
  const samples = new Float32Array(samplesIn(sound));
  for (const note of sound) mix(samples, note);
  return samples.map((sample) => Math.max(-1, Math.min(1, sample)));
}

export function samplesIn(sound: Sound): number {
  return Math.ceil(secondsOf(sound) * SAMPLE_RATE) + RAMP + 2;
}

function mix(samples: Float32Array, note: Note): void {
  const { hertz, slideTo = hertz, volume } = note;
  const first = Math.round(note.start * SAMPLE_RATE);
  const length = Math.round(note.seconds * SAMPLE_RATE);
  const wave = WAVES[note.wave];
  const envelope = ENVELOPES[note.envelope];
  // A pulse is meant to click.
  const ramp = note.wave === 'pulse' ? 1 : RAMP;
  let cycles = 0;
  for (let offset = 0; offset < length + ramp; offset++) {
    const progress = Math.min(1, offset / length);
    const step = (hertz + (slideTo - hertz) * progress) / SAMPLE_RATE;
    const edge = Math.min(1, offset / ramp, (length + ramp - offset) / ramp);
    const level = wave(cycles, step) * envelope(progress) * edge * volume;
    samples[first + offset] = (samples[first + offset] ?? 0) + level;
    cycles += step;
  }
}

/**
 * What to add to the samples on either side of a rising edge (PolyBLEP). An edge that falls between
 * samples would otherwise fold its overtones back as whistles that are out of tune.
 */
function rounding(cycles: number, step: number): number {
  const phase = cycles % 1;
  if (phase < step) return -((1 - phase / step) ** 2);
  return 1 - phase < step ? (1 - (1 - phase) / step) ** 2 : 0;
}
