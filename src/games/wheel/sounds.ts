/** Wheel's sounds, for the YM2149: at most three square waves at once, and noise. */
import { louder, tune, type Note, type Sound, type Voice } from '../../audio/sound.ts';

const LEAD: Voice = { wave: 'square', volume: 0.2, envelope: 'stepped' };
const HELD: Voice = { wave: 'square', volume: 0.07, envelope: 'flat' };
const BASS: Voice = { ...LEAD, volume: 0.17 };

function slide(hertz: number, slideTo: number, start: number, seconds: number): Note {
  return { ...HELD, volume: 0.1, start, seconds, hertz, slideTo };
}

function trio(beat: number, melody: string, harmony: string, bass: string): Sound {
  return louder(
    [...tune(melody, beat, HELD), ...tune(harmony, beat, LEAD), ...tune(bass, beat, BASS)],
    -1.5,
  );
}

/** A peg going past the flipper. */
export const PEG: Sound = [
  { ...LEAD, volume: 0.18, start: 0, seconds: 0.05, hertz: 1250 },
  { ...LEAD, volume: 0.18, wave: 'noise', start: 0, seconds: 0.03, hertz: 9000 },
];

/** It rises as long as the meter does, and then stays. */
export const TOUCH: Sound = louder([slide(220, 880, 0, 0.96), slide(880, 880, 0.96, 3)], -2);
export const OOPS: Sound = [slide(700, 1100, 0, 0.08), slide(1100, 300, 0.08, 0.25)];

export const CHIME: Sound = [
  ...tune('E6', 0.9, { ...LEAD, volume: 0.14 }),
  ...tune('B6', 0.6, { ...LEAD, volume: 0.056 }),
];
export const BUZZER: Sound = [slide(104, 104, 0, 0.5), slide(110, 110, 0, 0.5)];
export const BANKRUPT: Sound = [
  slide(1400, 70, 0, 1.1),
  { ...LEAD, wave: 'noise', start: 1.1, seconds: 0.5, hertz: 900 },
];
export const FREE_SPIN: Sound = tune('D5 F#5 A5 D6 - - -', 0.07, { ...LEAD, volume: 0.26 });
export const JACKPOT: Sound = tune(
  'D6 A5 F#6 D6 A6 F#6 D7 A6 D7 A6 D7 A6 D7 - - - - -',
  0.06,
  LEAD,
);
export const NEW_PUZZLE: Sound = tune('A5 - D6 - B5 - F#6 - - - - -', 0.07, LEAD);

/** A tick for each second of the bonus round, higher for the last five. */
export const COUNTDOWN: Sound = tune(
  `${'A5 . . . '.repeat(10)}${'E6 . E6 . '.repeat(5)}`.trim(),
  0.25,
  LEAD,
);

export const THEME = trio(
  0.11,
  'D5 - F#5 A5 . F#5 B5 - A5 - . F#5 G5 - B5 D6 . B5 E6 - D6 - C#6 A5 B5 C#6 D6 - - - - .',
  'A4 - D5 F#5 . D5 G5 - F#5 - . D5 D5 - G5 B5 . G5 B5 - B5 - A5 E5 G5 A5 A5 - - - - -',
  'D3 - A3 - D3 - A3 - D3 - F#3 - G3 - D4 - G3 - E3 - G3 - A3 - A2 - D3 - - - - -',
);

export const SOLVED = trio(
  0.09,
  'A5 . A5 B5 C#6 . D6 - - A5 D6 - - - - .',
  'E5 . E5 G5 A5 . A5 - - F#5 F#6 - - - - -',
  'A2 - - A3 - - D3 - - A3 D3 - - - - -',
);

export const FANFARE = trio(
  0.1,
  'D5 . D5 G5 - B5 - . A5 . A5 C6 - E6 - . D6 - B5 D6 E6 F#6 G6 - - - - - - .',
  'B4 . B4 D5 - G5 - . E5 . E5 A5 - C6 - . B5 - G5 A5 C6 D6 B5 D6 B5 D6 B5 - - -',
  'G2 - - G3 - G2 - - A2 - - A3 - C3 - - D3 - - D4 - D3 G2 - - - - - - -',
);

export const CONDOLENCES: Sound = [
  ...tune('A4 - . G#4 - . G4 - . F#4 - - - - .', 0.12, HELD),
  ...tune('D3 - - C#3 - - C3 - - B2 - - - - -', 0.12, BASS),
];
