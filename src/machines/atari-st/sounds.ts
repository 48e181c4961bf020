/** What the machine itself sounds like: its YM2149, its drive and its printer. */
import { repeated, type Sound } from '../../audio/sound.ts';

const CHIP = { wave: 'square', start: 0, envelope: 'stepped' } as const;

export const BELL: Sound = [{ ...CHIP, hertz: 2404, seconds: 0.524, volume: 0.16 }];
export const KEY_CLICK: Sound = [{ ...CHIP, hertz: 2119, seconds: 0.049, volume: 0.22 }];

export const DRIVE: Sound = repeated(
  [{ ...CHIP, hertz: 166, seconds: 0.07, volume: 0.15 }],
  4,
  0.11,
);

export const PRINTER: Sound = repeated(
  [
    { ...CHIP, envelope: 'flat', hertz: 930, seconds: 0.2, volume: 0.04 },
    { ...CHIP, envelope: 'flat', wave: 'noise', hertz: 5200, seconds: 0.2, volume: 0.08 },
    { ...CHIP, start: 0.22, hertz: 120, seconds: 0.08, volume: 0.14 },
  ],
  4,
  0.3,
);
