/** The border while a tape plays: red and cyan for its leading tone, then blue and yellow for its bits. */
import type { Clock } from '../../engine/clock.ts';
import type { Border } from './screen.ts';
import { bitOf, LEADER_TICKS } from './sounds.ts';

const [BLUE, RED, CYAN, YELLOW] = [1, 2, 5, 6];

/** In lines of the picture. */
const [LEADER_STRIPE, BIT_STRIPE] = [10, 4];
const BITS_A_PICTURE = 31;

export function stripes(clock: Clock, data: string, since: number): Border {
  const ticks = clock.twinkle(1, since);
  if (ticks < LEADER_TICKS)
    return (y) => (Math.floor((y + 2 * ticks) / LEADER_STRIPE) % 2 === 0 ? RED : CYAN);
  return (y) => {
    const stripe = Math.floor(y / BIT_STRIPE);
    // A one is twice as long as a zero.
    const isOne = bitOf(data, ticks * BITS_A_PICTURE + (stripe >> 2));
    return ((stripe >> isOne) + ticks) % 2 === 0 ? BLUE : YELLOW;
  };
}
