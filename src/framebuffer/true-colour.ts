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
    let first = -1;
    let last = -1;
    for (let x = 0; x < width; x++, place++) {
      const colour = colours[pixels[place] ?? 0] ?? 0;
      if (colour === shown[place]) continue;
      shown[place] = colour;
      if (first < 0) first = x;
      last = x;
    }
    if (last >= 0)
      [left, top, right, bottom] = [
        Math.min(left, first),
        Math.min(top, y),
        Math.max(right, last),
        y,
      ];
  }
  return bottom < 0 ? undefined : area(left, top, right - left + 1, bottom - top + 1);
}
