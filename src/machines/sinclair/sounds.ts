import type { Note, Sound } from '../../audio/sound.ts';
import { range } from '../../engine/lists.ts';

/** The Spectrum's speaker, pushed out once. */
export const KEY_CLICK: Sound = [
  { wave: 'pulse', start: 0, seconds: 262e-6, hertz: 0, volume: 0.75, envelope: 'flat' },
];

/** A tape is heard for a moment: its leading tone, and then its bits. */
export const [LEADER_TICKS, TAPE_TICKS] = [35, 90];
const [LEADER_HERTZ, ZERO_HERTZ, ONE_HERTZ] = [807, 2047, 1023];
const RUNS_A_TICK = 4;

export function beep(seconds: number, hertz: number): Sound {
  return [tone(0, seconds, hertz, 0.1)];
}

export function tapeSound(data: string): Sound {
  const bits = range((TAPE_TICKS - LEADER_TICKS) * RUNS_A_TICK).map((index) => {
    const hertz = bitOf(data, index) ? ONE_HERTZ : ZERO_HERTZ;
    return tone((LEADER_TICKS + index / RUNS_A_TICK) / 50, 1 / 50 / RUNS_A_TICK, hertz, 0.04);
  });
  return [tone(0, LEADER_TICKS / 50, LEADER_HERTZ, 0.04), ...bits];
}

/** The data goes round again if it is short. */
export function bitOf(data: string, index: number): number {
  return (data.charCodeAt((index >> 3) % data.length) >> (index & 7)) & 1;
}

function tone(start: number, seconds: number, hertz: number, volume: number): Note {
  return { wave: 'square', start, seconds, hertz, volume, envelope: 'flat' };
}
