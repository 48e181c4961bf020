import { delayed, louder, repeated, tune, type Sound, type Voice } from '../../audio/sound.ts';

const LEAD: Voice = { wave: 'square', volume: 0.16, envelope: 'ring' };
const BLIP: Voice = { ...LEAD, volume: 0.24 };
const BASS: Voice = { wave: 'triangle', volume: 0.32, envelope: 'ring' };

/** Metal rings in overtones that are no whole multiples of its note. */
function clink(hertz: number, volume: number): Sound {
  return [1, 1.47, 2.09].map((overtone) => ({
    wave: 'sine',
    start: 0,
    seconds: 0.22 / overtone,
    hertz: hertz * overtone,
    volume: volume / overtone,
    envelope: 'ring',
  }));
}

function knock(hertz: number, seconds: number, volume: number): Sound {
  const struck = { start: 0, envelope: 'ring' } as const;
  return [
    { ...struck, wave: 'triangle', seconds, hertz, slideTo: hertz / 2, volume },
    { ...struck, wave: 'noise', seconds: seconds / 3, hertz: 4000, volume: volume / 2 },
  ];
}

export const COIN: Sound = [
  ...clink(3100, 0.2),
  ...delayed(clink(2600, 0.14), 0.09),
  ...delayed(knock(220, 0.08, 0.3), 0.24),
  ...delayed(tune('G5 D6', 0.06, LEAD), 0.3),
];

/** One click as each fruit goes by, for longer than any spin. */
export const REELS: Sound = repeated(knock(420, 0.035, 0.25), 30, 0.08);

export const STOP: Sound = knock(150, 0.14, 0.55);

export const HOLD: Sound = tune('E5 B5', 0.05, BLIP);
export const FREE: Sound = tune('B5 E5', 0.05, BLIP);
export const HOLD_OFFERED: Sound = tune('. . B5 . B5', 0.06, BLIP);

export const SMALL_WIN: Sound = louder(
  [...tune('. G5 B5 D6 B5 G6 - -', 0.07, LEAD), ...tune('. G3 - D4 - G4 - -', 0.07, BASS)],
  1.5,
);

export const LARGE_WIN: Sound = louder(
  [
    ...tune('. G5 B5 D6 G6 - D6 - A5 C6 E6 A6 - E6 - F#6 A6 D7 - B6 - G6 - - - -', 0.075, LEAD),
    ...tune('. G3 - - G4 - - - A3 - - C4 - - - D4 - - - D3 - G3 - - - -', 0.075, BASS),
  ],
  2,
);

/** It rises as the score is counted up. */
export const GAME_OVER: Sound = delayed(
  [
    ...tune('G5 A5 B5 C6 D6 E6 F#6 G6 - D6 G6 B6 - - - -', 0.1, LEAD),
    ...tune('G3 - - C4 - - D4 G3 - D4 - G4 - - - -', 0.1, BASS),
  ],
  0.7,
);

export const COLLECT: Sound = [2500, 3050, 2750, 3300, 2400, 2900, 3150, 2650].flatMap(
  (hertz, coin) => delayed([...clink(hertz, 0.13), ...knock(180, 0.04, 0.2)], coin * 0.08),
);
