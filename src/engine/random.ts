import alea from 'seedrandom/lib/alea.js';
import { at } from './lists.ts';

/**
 * One named stream of a seed's random numbers. Each purpose has its own, so that drawing more for
 * one never changes what another gets.
 */
export class RandomStream {
  draws = 0;

  // Not seedrandom's default generator, which gives the seeds "1" and "11" the same numbers.
  private readonly next: () => number;

  constructor(seed: string, name: string) {
    this.next = alea(`${name}:${seed}`);
  }

  /** A whole number from 0 to `limit` − 1, each equally likely. */
  below(limit: number): number {
    this.draws += 1;
    return Math.floor(this.next() * limit);
  }

  skip(draws: number): void {
    for (let draw = 0; draw < draws; draw++) this.below(1);
  }

  oneIn(chances: number): boolean {
    return this.below(chances) === 0;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }
}
