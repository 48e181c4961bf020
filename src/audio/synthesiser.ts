import type { Note, Sound } from './sound.ts';

export const SAMPLE_RATE = 44_100;

const CHIP_STEPS = 15;

/** Each wave's level after some number of cycles. */
const WAVES: Record<Note['wave'], (cycles: number) => number> = {
  square: (cycles) => (cycles % 1 < 0.5 ? 1 : -1),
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

/** Mono samples between −1 and 1. */
export function synthesise(sound: Sound): Float32Array {
  const seconds = Math.max(0, ...sound.map((note) => note.start + note.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const note of sound) mix(samples, note);
  return samples.map((sample) => Math.max(-1, Math.min(1, sample)));
}

function mix(samples: Float32Array, note: Note): void {
  const { hertz, slideTo = hertz, volume } = note;
  const first = Math.round(note.start * SAMPLE_RATE);
  const length = Math.round(note.seconds * SAMPLE_RATE);
  const wave = WAVES[note.wave];
  const envelope = ENVELOPES[note.envelope];
  let cycles = 0;
  for (let offset = 0; offset < length; offset++) {
    const progress = offset / length;
    const level = wave(cycles) * envelope(progress) * volume;
    samples[first + offset] = (samples[first + offset] ?? 0) + level;
    cycles += (hertz + (slideTo - hertz) * progress) / SAMPLE_RATE;
  }
}
