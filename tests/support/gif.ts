import { GifReader } from 'omggif';
import { expect } from 'vitest';

const CENTISECONDS_A_TICK = 2;
const LEAVE_IN_PLACE = 1;

function rgbaOf({ width, height, pixels, palette }, scale) {
  const rgba = Buffer.alloc(width * height * scale * scale * 4, 255);
  for (let y = 0, place = 0; y < height * scale; y++) {
    for (let x = 0; x < width * scale; x++, place += 4) {
      const colour = pixels[Math.floor(y / scale) * width + Math.floor(x / scale)] * 3;
      for (let level = 0; level < 3; level++) rgba[place + level] = palette[colour + level];
    }
  }
  return rgba;
}

/** Plays a GIF with a reader that is not ours, and compares it with `frameAt` at every tick. */
export function expectGifToShow(bytes, frameAt, { from = 0, to, scale = 1 }) {
  const gif = new GifReader(bytes);
  const { width, height } = frameAt(from);
  expect([gif.width, gif.height, gif.loopCount()]).toEqual([width * scale, height * scale, 0]);
  const shown = Buffer.alloc(gif.width * gif.height * 4);
  let tick = from;
  for (let index = 0; index < gif.numFrames(); index++) {
    const { delay, disposal } = gif.frameInfo(index);
    expect([delay > 0, delay % CENTISECONDS_A_TICK, disposal]).toEqual([true, 0, LEAVE_IN_PLACE]);
    gif.decodeAndBlitFrameRGBA(index, shown);
    for (const end = tick + delay / CENTISECONDS_A_TICK; tick < end; tick++) {
      if (!shown.equals(rgbaOf(frameAt(tick), scale))) expect.fail(`Tick ${tick} is wrong.`);
    }
  }
  expect(tick).toBe(to + 1);
  return gif;
}
