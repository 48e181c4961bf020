/** Measures of samples at 48 kHz. */

const RATE = 48_000;

export const peak = (samples) =>
  samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);

/** How much there is of one frequency. */
export function strength(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((level, index) => {
    real += level * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += level * Math.sin((2 * Math.PI * hertz * index) / RATE);
  });
  return Math.hypot(real, imaginary);
}

/** The two biquads by which ITU-R BS.1770 weights frequencies as the ear does. */
const K_WEIGHTING = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
];

function filtered(samples, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((input) => {
    const output = b0 * input + first;
    [first, second] = [b1 * input - a1 * output + second, b2 * input - a2 * output];
    return output;
  });
}

/** Of the loudest 400 ms, in LUFS. */
export function loudness(samples) {
  const weighted = K_WEIGHTING.reduce(filtered, samples);
  const window = 0.4 * RATE;
  let [energy, most] = [0, 0];
  weighted.forEach((level, index) => {
    energy += level ** 2 - (weighted[index - window] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / window) - 0.691;
}
