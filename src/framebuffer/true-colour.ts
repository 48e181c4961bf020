/** Frames as colours, for whatever outlasts one: an index changes meaning with the palette. */
import { area, type Area } from './area.ts';
import type { Frame } from './surface.ts';

const OPAQUE = 255;

/** Each colour as one number, whose bytes are red, green, blue and alpha. None is 0. */
function packedColours(palette: Uint8Array): Int32Array {
  const colours = new Int32Array(palette.length / 3);
  const bytes = new Uint8Array(colours.buffer).fill(OPAQUE);
  colours.forEach((_, index) => bytes.set(palette.subarray(index * 3, index * 3 + 3), index * 4));
  return colours;
}

/** Paints a frame over packed colours, and returns the area that differs, if any does. */
export function paintOver(shown: Int32Array, frame: Frame): Area | undefined {
  const { width, height, pixels, palette } = frame;
  const colours = packedColours(palette);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0, place = 0; y < height; y++) {
    for (let x = 0; x < width; x++, place++) {
      const colour = colours[pixels[place] ?? 0] ?? 0;
      if (colour === shown[place]) continue;
      shown[place] = colour;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return bottom < 0 ? undefined : area(left, top, right - left + 1, bottom - top + 1);
}
