/** Which ticks a clip holds, and its sound. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LOUDEST } from '../../src/audio/mixer.ts';
import { tune } from '../../src/audio/sound.ts';
import { synthesise } from '../../src/audio/synthesiser.ts';
import { clipOf, stillsOf } from '../../src/engine/clip.ts';
import { SAMPLES_PER_TICK, Soundtrack } from '../../src/engine/soundtrack.ts';
import { surveying } from '../../src/engine/survey.ts';
import { atOnce } from '../../src/engine/work.ts';
import { findGame } from '../../src/games/find.ts';
import { STOP } from '../../src/games/fruit/sounds.ts';
import { THEME } from '../../src/games/wheel/sounds.ts';
import { createSession, replay } from '../../src/index.ts';
import { peak, strength } from '../audio/meters.ts';

const recorded = (name) => JSON.parse(readFileSync(`tests/recordings/${name}.json`, 'utf8'));
const clip = (recording, choices) => clipOf(findGame(recording.game), recording, choices, 'clip');
const bytes = (samples) => Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);
const during = (samples, from, end) =>
  samples.subarray(from * SAMPLES_PER_TICK, end * SAMPLES_PER_TICK);

function soundOf({ soundtrack, ticks }) {
  const samples = new Float32Array(ticks * SAMPLES_PER_TICK);
  [...soundtrack.samples(ticks)].forEach((block, tick) => during(samples, tick, ticks).set(block));
  return samples;
}

function hearing(ticks, ...cues) {
  const soundtrack = new Soundtrack();
  for (const [tick, kind, sound] of cues) soundtrack.hear({ kind, sound }, tick);
  return soundOf({ soundtrack, ticks });
}

describe('a soundtrack', () => {
  const hum = (note, volume) => tune(note, 1, { wave: 'sine', volume, envelope: 'flat' });

  test('has a sound from the first sample of its tick, once however often it is cued', () => {
    const samples = hearing(20, ...Array(300).fill([3, 'play', STOP]));
    expect(bytes(samples).indexOf(bytes(synthesise(STOP)))).toBe(3 * SAMPLES_PER_TICK * 4);
    expect(peak(during(samples, 0, 3))).toBe(0);
  });

  test('fades every playing of a stopped sound within the tick, and no other sound', () => {
    const [low, high] = [hum('A3', 0.3), hum('A5', 0.1)];
    const others = [[0, 'play', high]];
    const samples = hearing(20, ...others, [0, 'play', low], [5, 'play', low], [11, 'stop', low]);
    expect(
      bytes(during(samples, 12, 20)).equals(bytes(during(hearing(20, ...others), 12, 20))),
    ).toBe(true);
    const steps = samples.map((level, index) => level - (samples[index - 1] ?? 0));
    expect(peak(during(steps, 10, 12))).toBeLessThan(0.04);
  });

  test('turns a loud sum down, and keeps its shape', () => {
    const samples = hearing(50, ...[0, 5, 10].map((tick) => [tick, 'play', hum('A4', 0.7)]));
    const loudest = during(samples, 15, 45);
    expect(peak(samples)).toBeCloseTo(LOUDEST, 5);
    expect(strength(loudest, 3 * 440) / strength(loudest, 440)).toBeLessThan(0.001);
  });
});

describe.each(['fruit-1', 'slot-1', 'wheel-1-rivals'])('a clip of %s', (name) => {
  const recording = recorded(name);

  test('sounds as those ticks of the whole do, whatever began before it', () => {
    const last = Math.min(1500, replay(recording).tick);
    const whole = soundOf(clip(recording, { to: last }));
    expect(peak(whole)).toSatisfy((level) => level > 0.1 && level <= LOUDEST + 1e-6);
    const check = (from, length) => {
      // The mixer looks one tick ahead, which a clip's last tick cannot.
      const part = during(soundOf(clip(recording, { from, to: from + length })), 0, length);
      return bytes(part).equals(bytes(during(whole, from, from + length)));
    };
    fc.assert(fc.property(fc.nat(last - 60), fc.nat(60), check), { seed: 1, numRuns: 10 });
  });

  test('loses nothing but thinking time when that is skipped', () => {
    const moves = recording.moves.map(([waited, ...rest], index) => [
      index % 7 === 0 && !/release|timeout/i.test(rest[0]) ? waited + 1e5 : waited,
      ...rest,
    ]);
    const slow = { ...recording, moves };
    const { waits, lastTick } = atOnce(surveying(findGame(slow.game), slow));
    const { stretches, ticks } = clip(slow, { skipsThinking: true });
    expect(ticks).toBe(stretches.reduce((sum, { start, end }) => sum + end - start, 0));
    expect([stretches[0].start, stretches.at(-1).end]).toEqual([0, lastTick + 1]);
    expect(ticks).toBeLessThan(1e5);
    stretches.slice(1).forEach(({ start }, index) => {
      const wait = waits.find(({ since, ticks }) => since + ticks === start && ticks > 0);
      expect(stretches[index].end - wait.since).toBeGreaterThanOrEqual(50);
    });
  });
});

test('a skipped wait lasts until its tune has ended', () => {
  const session = createSession({ game: 'wheel', seed: 'a' });
  session.step(3000);
  const { soundtrack, ticks } = clip(session.recording(), { skipsThinking: true });
  expect(ticks).toBeLessThan(500);
  const theme = bytes(synthesise(THEME));
  expect(bytes(soundOf({ soundtrack, ticks })).includes(theme)).toBe(true);
});

test('after a skipped wait, a reel is still heard to stop as it is seen to', () => {
  const session = createSession({ game: 'fruit', seed: 'a', options: { games: '5' } });
  session.step(1000);
  session.press('start');
  while (session.view().reels[0].fruit === null) session.step(1);
  const stopped = Buffer.from(session.frame().pixels);
  session.settle();
  const skipped = clip(session.recording(), { skipsThinking: true });
  let seen = 0;
  for (const { frame, ticks } of stillsOf(skipped)) {
    if (stopped.equals(frame.pixels)) break;
    seen += ticks;
  }
  const heard = soundOf(skipped).findIndex((level) => Math.abs(level) > 0.4) / SAMPLES_PER_TICK;
  expect(seen).toBeLessThan(120);
  expect(Math.floor(heard)).toBe(seen);
});
