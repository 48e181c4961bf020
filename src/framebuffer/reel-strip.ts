/**
 * A reel as Klik & Play had to draw it. An object there has 32 frames, one for each direction, so
 * a strip of eight 32-pixel symbols is kept, ready drawn, at 32 positions, 8 pixels apart.
 */
import type { Size } from './area.ts';
import type { Sprite } from './sprite.ts';
import { Surface, type Paint } from './surface.ts';

export const REEL_FRAMES = 32;
export const FRAMES_PER_SYMBOL = 4;

const PIXELS_PER_FRAME = 8;
const SYMBOL_SIZE = FRAMES_PER_SYMBOL * PIXELS_PER_FRAME;
const STRIP_LENGTH = REEL_FRAMES * PIXELS_PER_FRAME;

export interface ReelWindow extends Size {
  paper: Paint;
  /** Laid over each finished frame, to make the strip look like a drum. */
  shading: Paint;
}

/** How far below the pay line a symbol is. The strip is a loop, which joins on the far side. */
export function symbolTop(entry: number, frame: number): number {
  const half = STRIP_LENGTH / 2;
  const top = frame * PIXELS_PER_FRAME - entry * SYMBOL_SIZE;
  return ((top + STRIP_LENGTH + half) % STRIP_LENGTH) - half;
}

/** Symbol `n` is in the middle of frame `4n`, and each frame shows the strip further down. */
export function drawReelFrame(
  symbols: readonly Sprite[],
  frame: number,
  reelWindow: ReelWindow,
): Sprite {
  const left = Math.floor((reelWindow.width - SYMBOL_SIZE) / 2);
  const payLine = Math.floor((reelWindow.height - SYMBOL_SIZE) / 2);
  const surface = new Surface(reelWindow);
  surface.clear(reelWindow.paper);
  symbols.forEach((symbol, entry) => {
    surface.blit(symbol, left, payLine + symbolTop(entry, frame));
  });
  surface.clear(reelWindow.shading);
  return surface;
}
