import type { Point, Size } from '../framebuffer/area.ts';
import type { Frame } from '../framebuffer/surface.ts';
import { paintOver } from '../framebuffer/true-colour.ts';

const MOST_COLOURS = 256;

/** A piece of a frame, to be laid over what a GIF already shows. */
export interface Patch extends Frame, Point {
  /** The index that leaves a pixel as it was: the one after the palette's last, if there is room. */
  clear: number | undefined;
}

/** What a GIF shows so far. */
export class GifCanvas {
  private readonly shown: Int32Array;
  private readonly before: Int32Array;

  constructor({ width, height }: Size) {
    this.shown = new Int32Array(width * height);
    this.before = new Int32Array(width * height);
  }

  /** Paints the frame, and returns the smallest patch that does so, or none if it looks the same. */
  paint(frame: Frame): Patch | undefined {
    const { shown, before } = this;
    before.set(shown);
    const changed = paintOver(shown, frame);
    if (!changed) return undefined;

    const { x, y, width, height } = changed;
    const colours = frame.palette.length / 3;
    const clear = colours < MOST_COLOURS ? colours : undefined;
    const pixels = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const place = (y + row) * frame.width + x + column;
        const index = frame.pixels[place] ?? 0;
        pixels[row * width + column] = shown[place] === before[place] ? (clear ?? index) : index;
      }
    }
    return { ...changed, pixels, palette: frame.palette.slice(), clear };
  }
}
