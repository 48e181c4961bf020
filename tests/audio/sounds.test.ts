/** Every sound of every game and machine, measured. */
import { describe, expect, test } from 'vitest';
import { LOUDEST } from '../../src/audio/mixer.ts';
import { SAMPLE_RATE, synthesise } from '../../src/audio/synthesiser.ts';
import { loudness, peak, strength } from './meters.ts';

const SOUNDS = Object.entries(import.meta.glob('../../src/**/sounds.ts', { eager: true })).flatMap(
  ([path, sounds]) =>
    Object.entries(sounds)
      .filter(([, sound]) => Array.isArray(sound))
      .map(([name, sound]) => [path.split('/').at(-2), name, sound]),
);

/** In LUFS. What is heard most often is quietest, and a sound that is not named here is a tune. */
const LEVELS = [
  [/^(KEY_CLICK|REELS|PEG|DRIVE|HOLD|FREE|HOLD_OFFERED)$/, -34, -26],
  [/^(COIN|COLLECT|STOP|CHIME|OOPS|TOUCH|COUNTDOWN|BELL|PRINTER)$/, -25, -20],
  [/./, -20, -17],
];

const SEMITONE = 2 ** (1 / 12);

test('the meter reads a full 997 Hz sine as the standard says', () => {
  const tone = { wave: 'sine', start: 0, seconds: 1, hertz: 997, volume: 1, envelope: 'flat' };
  expect(loudness(synthesise([tone]))).toBeCloseTo(-3.01, 1);
});

describe.each(SOUNDS)('%s %s', (_, name, sound) => {
  const samples = synthesise(sound);

  test('is as loud as its kind, and needs no limiting', () => {
    const [, least, most] = LEVELS.find(([names]) => names.test(name));
    expect(loudness(samples)).toSatisfy((level) => level >= least && level <= most);
    expect(peak(samples)).toBeLessThan(LOUDEST);
  });

  if (sound.every(({ wave }) => wave === 'pulse')) return;

  test('rises from silence and falls to it', () => {
    const heard = samples.subarray(samples.findIndex(Boolean), samples.findLastIndex(Boolean) + 1);
    expect(peak([heard[0], heard.at(-1)])).toBeLessThan(peak(samples) / 40);
  });

  test('has each steady note at its pitch, and not a semitone off', () => {
    // It takes some twenty cycles to tell a semitone.
    const steady = sound.filter(
      ({ wave, slideTo, hertz, seconds }) =>
        wave !== 'noise' && (slideTo ?? hertz) === hertz && hertz * seconds > 20,
    );
    for (const { start, seconds, hertz } of steady) {
      const others = sound.filter((note) => Math.abs(note.hertz / hertz - 1) > 0.02);
      const note = samples.subarray(start * SAMPLE_RATE, (start + seconds) * SAMPLE_RATE);
      const beside = [hertz / SEMITONE, hertz * SEMITONE].filter(
        (near) => !others.some((other) => Math.abs(other.hertz / near - 1) < 0.04),
      );
      for (const near of beside)
        expect(strength(note, hertz), `${hertz} Hz`).toBeGreaterThan(strength(note, near));
    }
  });
});
