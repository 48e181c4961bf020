import fc from 'fast-check';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { LONGEST_CLIP } from '../../src/engine/clip.ts';
import { Run } from '../../src/engine/run.ts';
import { prompt } from '../../src/engine/script.ts';
import { exportGif } from '../../src/formats/gif.ts';
import { findGame, GAME_IDS } from '../../src/games/find.ts';
import { createSession, replay } from '../../src/index.ts';
import { BAD, GOOD } from '../support/bad-recordings.ts';
import { expectGifToShow } from '../support/gif.ts';
import { choose, recordingsOf } from '../support/play.ts';

function gifOf(recording, choices, game = findGame(recording.game)) {
  const gif = exportGif(game, recording, choices);
  const shares = [];
  for (;;) {
    const { done, value } = gif.next();
    if (done) return { bytes: Buffer.concat(value), shares };
    shares.push(value);
  }
}

const framesOf = (recording) => (tick) => replay(recording, { tick }).frame();
const infoOf = (gif) => Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index));

test.each(GAME_IDS)('a GIF of %s shows every tick exactly, for as long as it lasted', (game) => {
  const scales = fc.integer({ min: 1, max: 2 });
  fc.assert(
    fc.property(recordingsOf(game, 40), fc.nat(), scales, (recording, start, scale) => {
      const last = replay(recording).tick;
      const from = start % (last + 1);
      const choices = { from, to: Math.min(last, from + 100), scale };
      expectGifToShow(gifOf(recording, choices).bytes, framesOf(recording), choices);
    }),
    { numRuns: 6 },
  );
});

test("a GIF follows the ST's changes of palette, by default from start to end", () => {
  const session = createSession({ game: 'wheel', seed: 'gif', options: { start: 'shell' } });
  const palettes = new Set();
  for (let move = 0; move < 6; move++) {
    session.settle();
    session.step(5);
    palettes.add(session.frame().palette.join());
    choose(session, 0);
  }
  expect(palettes.size).toBeGreaterThan(1);
  const recording = session.recording();
  expectGifToShow(gifOf(recording).bytes, framesOf(recording), { to: session.tick });
});

describe('test cards', () => {
  /** Films a game that is nothing but a picture. */
  function filmCard(draw, to) {
    function* script() {
      for (;;) yield prompt([]);
    }
    const game = {
      id: 'card',
      rulesVersion: 1,
      options: {},
      start: () => ({ script: script(), draw, checked: () => [] }),
    };
    const run = new Run(game, { seed: 'card' });
    run.advanceTo(to);
    const { bytes, shares } = gifOf(run.recording(), {}, game);
    const frameAt = (tick) => draw({ beat: (ticks) => Math.floor(tick / ticks) });
    return { frames: infoOf(expectGifToShow(bytes, frameAt, { to })), shares };
  }
  const card = (pixels, palette = [0, 0, 0, 255, 0, 0]) => ({
    width: pixels.length / 2,
    height: 2,
    pixels: Uint8Array.from(pixels),
    palette: Uint8Array.from(palette),
  });

  test('a still is drawn only at its ends, and outlasts a 16-bit delay', () => {
    const { frames, shares } = filmCard(() => card([1, 0, 0, 1]), 69_999);
    expect(frames.map(({ delay }) => delay)).toEqual([65_534, 65_534, 8932]);
    expect(shares).toHaveLength(2);
  });

  test('pictures that look the same are one frame, and a change covers only itself', () => {
    const { frames, shares } = filmCard((clock) => card([0, 0, 0, clock.beat(1) >> 2]), 7);
    expect(frames).toMatchObject([
      { delay: 8, x: 0, y: 0, width: 2, height: 2 },
      { delay: 8, x: 1, y: 1, width: 1, height: 1 },
    ]);
    expect(shares).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => eighths / 8));
  });

  test('a change of palette alone is a change, and so is the change back', () => {
    const draw = (clock) => card([1, 0, 0, 1], [0, 0, 0, 255, clock.beat(3) % 2, 0]);
    expect(filmCard(draw, 8).frames).toHaveLength(3);
  });

  test('256 colours leave none to be transparent', () => {
    const all = [...Array(256).keys()];
    const greys = all.flatMap((level) => [level, level, level]);
    const turning = (by) => all.map((index) => (index % 3 ? index : (index + by) % 256));
    expect(filmCard((clock) => card(turning(clock.beat(1)), greys), 4).frames).toHaveLength(5);
  });
});

describe('a wait of a million million ticks', () => {
  const session = createSession({ game: 'slot', seed: 'gif' });
  session.step(1e12);
  const recording = session.recording();

  test('is refused against the limit', () => {
    const start = (choices) => () => exportGif(findGame('slot'), recording, choices);
    expect(start({})).toThrow(/^[\d,]+ minutes is too long for a GIF: the limit is an hour/);
    expect(start({ to: LONGEST_CLIP + 1 })).toThrow(/too long for a GIF/);
    expect(start({ to: LONGEST_CLIP })).not.toThrow();
  });

  test('can be filmed in part', () => {
    const frames = infoOf(new GifReader(gifOf(recording, { from: 1e12 - 99 }).bytes));
    expect(frames.reduce((total, { delay }) => total + delay, 0)).toBe(200);
  });
});

test.each([
  [{ from: 9, to: 8 }, /backwards/],
  [{ from: 999_999 }, /ends at tick \d+, before tick 999999/],
  [{ to: 999_999 }, /ends at tick \d+, before tick 999999/],
  [{ from: -1 }, /whole number/],
  [{ to: 1.5 }, /whole number/],
  [{ scale: 17 }, /from 1 to 16/],
])('%j is refused before the first picture', (choices, says) => {
  expect(() => exportGif(findGame('fruit'), JSON.parse(GOOD), choices)).toThrow(says);
});

test('so is a recording that diverges', () => {
  expect(() => exportGif(findGame('fruit'), JSON.parse(BAD[0].content()))).toThrow(BAD[0].says);
});
