import { expect, test } from 'vitest';
import { tune } from '../../src/audio/sound.ts';
import { SAMPLE_RATE, synthesise } from '../../src/audio/synthesiser.ts';
import { peak, strength } from './meters.ts';

const second = (samples, index) => samples.subarray(index * SAMPLE_RATE, (index + 1) * SAMPLE_RATE);
const cycles = (samples) =>
  samples.filter((level, index) => level < 0 && samples[index - 1] >= 0).length;

test.each(['square', 'triangle', 'sine'])('a %s tune has its pitches, holds and rests', (wave) => {
  const samples = synthesise(tune('A4 - . A5', 1, { wave, volume: 0.5, envelope: 'flat' }));
  expect([0, 1, 2, 3].map((index) => cycles(second(samples, index)))).toEqual([440, 440, 0, 880]);
  expect(peak(samples)).toBeCloseTo(0.5, 2);
});

test.each(['ring', 'stepped'])('a %s note dies away', (envelope) => {
  const samples = synthesise(tune('A4', 3, { wave: 'noise', volume: 1, envelope }));
  expect(peak(second(samples, 0))).toBeGreaterThan(0.8);
  expect(peak(second(samples, 2))).toBeLessThan(0.1);
});

test('a high square wave has no tone below its own', () => {
  // Its 19th overtone would fold back to 500 Hz, at a nineteenth of its strength.
  const samples = synthesise([
    { wave: 'square', start: 0, seconds: 1, hertz: 2500, volume: 0.5, envelope: 'flat' },
  ]);
  expect(strength(samples, 500) / strength(samples, 2500)).toBeLessThan(0.001);
});
