/** The part of a recording that is chosen for saving. It is never empty, and never runs backwards. */
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';

/** Its length at first, and after one end has been dragged past the other. */
const USUAL_TICKS = 15 * TICKS_PER_SECOND;

export interface Part {
  from: number;
  to: number;
  /** The tick to preview, which is the end that was last moved. */
  shown: number;
}

/** What led up to a moment, as one who has just seen a win would want. */
export function partBefore(tick: number, lastTick: number): Part {
  const from = Math.max(0, tick - USUAL_TICKS);
  return { from, to: Math.min(lastTick, from + USUAL_TICKS), shown: tick };
}

export function withFrom({ to }: Part, from: number, lastTick: number): Part {
  return { from, to: from < to ? to : Math.min(lastTick, from + USUAL_TICKS), shown: from };
}

export function withTo({ from }: Part, to: number): Part {
  return { from: from < to ? from : Math.max(0, to - USUAL_TICKS), to, shown: to };
}
