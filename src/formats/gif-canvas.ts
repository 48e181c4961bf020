import { area, type Area, type Point, type Size } from '../framebuffer/area.ts';
import type { Frame } from '../framebuffer/surface.ts';

const MOST_COLOURS = 256;
const UNPAINTED = -1;

/** A piece of a frame, to be laid over what a GIF already shows. */
export interface Patch extends Frame, Point {
  /** The index that leaves a pixel as it was: the one after the palette's last, if there is room. */
  clear: number | undefined;
}

/** What a GIF shows so far. It holds colours, since an index changes meaning with the palette. */
export class GifCanvas {
  private readonly shown: Int32Array;

  constructor({ width, height }: Size) {
    this.shown = new Int32Array(width * height).fill(UNPAINTED);
  }

  /** Paints the frame, and returns the smallest patch that does so, or none if it looks the same. */
  paint(frame: Frame): Patch | undefined {
    const { shown } = this;
    const colours = packedColours(frame.palette);
    const changed = this.changedArea(frame, colours);
    if (!changed) return undefined;

    const { x, y, width, height } = changed;
    const clear = colours.length < MOST_COLOURS ? colours.length : undefined;
    const pixels = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const place = (y + row) * frame.width + x + column;
        const index = frame.pixels[place] ?? 0;
        const colour = colours[index] ?? 0;
        pixels[row * width + column] = shown[place] === colour ? (clear ?? index) : index;
        shown[place] = colour;
      }
    }
    return { ...changed, pixels, palette: frame.palette.slice(), clear };
  }

  private changedArea({ width, height, pixels }: Frame, colours: Int32Array): Area | undefined {
    const { shown } = this;
    let [left, right, top, bottom] = [width, -1, height, -1];
    for (let y = 0, place = 0; y < height; y++) {
      for (let x = 0; x < width; x++, place++) {
        if (shown[place] === colours[pixels[place] ?? 0]) continue;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    return bottom < 0 ? undefined : area(left, top, right - left + 1, bottom - top + 1);
  }
}

function packedColours(palette: Uint8Array): Int32Array {
  return Int32Array.from({ length: palette.length / 3 }, (_, index) =>
    palette.subarray(index * 3, index * 3 + 3).reduce((colour, level) => (colour << 8) | level, 0),
  );
}
