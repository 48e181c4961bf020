/** How the wheel slows down: evenly, to rest after a fixed time however far it goes. */
import { delayed, type Sound } from '../../../audio/sound.ts';
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { PEG } from '../sounds.ts';
import type { Contest } from './contest.ts';

export const SPIN_TICKS = 104;

/** The share of its distance that the wheel has gone after a share of its time. */
export function travelled(progress: number): number {
  return progress * (2 - progress);
}

/** In segments, with fractions, and not yet brought back to within one turn. */
export function wheelPosition(
  { wheel, spin }: Contest,
  ticksSince: (tick: number) => number,
): number {
  return spin ? wheel + spin.distance * travelled(ticksSince(spin.since) / SPIN_TICKS) : wheel;
}

const soundsByDistance: Sound[] = [];

/** A tick at each moment when a peg passes the flipper. */
export function spinSound(distance: number): Sound {
  return (soundsByDistance[distance] ??= range(distance).flatMap((peg) => {
    const progress = 1 - Math.sqrt(1 - (peg + 0.5) / distance);
    return delayed(PEG, (progress * SPIN_TICKS) / TICKS_PER_SECOND);
  }));
}
