/** The generator behind RND, which is the same in the ZX81's ROM and the Spectrum's. */
export const SEEDS = 65536;

/** RND is the new seed divided by `SEEDS`. */
export function nextSeed(seed: number): number {
  return ((75 * (seed + 1)) % (SEEDS + 1)) - 1;
}
