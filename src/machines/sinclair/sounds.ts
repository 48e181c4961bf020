import type { Sound } from '../../audio/sound.ts';

/** The Spectrum's speaker, pushed out once. */
export const KEY_CLICK: Sound = [
  { wave: 'pulse', start: 0, seconds: 262e-6, hertz: 0, volume: 0.75, envelope: 'flat' },
];
