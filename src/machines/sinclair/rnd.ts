/** The generator behind RND, which is the same in the ZX81's ROM and the Spectrum's. */
export const SEEDS = 65536;

export class Rnd {
  /** The system variable SEED, which RAND sets. */
  constructor(public seed = 0) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.seed = ((75 * (this.seed + 1)) % (SEEDS + 1)) - 1;
    return this.seed / SEEDS;
  }
}
