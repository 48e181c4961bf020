/** What a saved video shows and sounds like, against the game that it was made from. */
import { createSession, replay } from '../../dist/index.js';
import { framesAt, SAMPLES_PER_FRAME, soundOf } from './ffmpeg.js';

/** The peak signal-to-noise ratio of two pictures, in decibels. */
export function likeness(one, other) {
  if (one.length !== other.length) throw new Error('The pictures differ in size.');
  const error = one.reduce((sum, level, index) => sum + (level - other[index]) ** 2, 0);
  return 10 * Math.log10(255 ** 2 / (error / one.length));
}

/** Red, green and blue, with each pixel doubled each way. */
function doubled({ width, height, pixels, palette }) {
  return Uint8Array.from({ length: width * height * 12 }, (_, index) => {
    const place = Math.floor(index / 3);
    const [x, y] = [place % (2 * width), Math.floor(place / (2 * width))];
    return palette[pixels[(y >> 1) * width + (x >> 1)] * 3 + (index % 3)];
  });
}

/**
 * For a sharp video of the fruit machine from tick 0, and the tick at which a reel stops while
 * another turns: how many frames after the stop is seen it is heard. It is seen in the frame most
 * like the game's own at that tick, and heard where the sound first outdoes the reels' clicking.
 */
export function lagOfStop(file, recording, tick) {
  const around = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((offset) => tick + offset);
  const stopped = doubled(replay(recording, { tick }).frame());
  const scores = framesAt(file, around).map((frame) => likeness(frame, stopped));
  const seen = around[scores.indexOf(Math.max(...scores))];
  const sound = soundOf(file).subarray(around[0] * SAMPLES_PER_FRAME);
  const heard = around[0] + sound.findIndex((level) => Math.abs(level) > 0.4) / SAMPLES_PER_FRAME;
  return heard - seen;
}

/** A steady player's game, and each tick at which its middle reel stopped, when no tune was playing. */
export function playFruit(ticks) {
  const session = createSession({ game: 'fruit', seed: 'video' });
  const stops = [];
  while (session.tick < ticks) {
    ['start', 'coin-pound', 'refill'].some((id) => session.press(id));
    const isTurning = () => session.view().reels[1].fruit === null;
    if (isTurning()) {
      while (isTurning()) session.step(1);
      stops.push(session.tick);
    }
    session.settle();
    session.step(50);
  }
  return { recording: session.recording(), stops };
}
