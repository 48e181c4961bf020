/** What PNG and GIF both ask of a frame. */
import { range } from '../engine/lists.ts';
import type { Sprite } from '../framebuffer/sprite.ts';

export const LARGEST_SCALE = 16;

/** Each pixel becomes a square of `scale` pixels. */
export function enlarged(picture: Sprite, scale: number): Sprite {
  const [width, height] = [picture.width * scale, picture.height * scale];
  const pixels = new Uint8Array(width * height);
  for (let row = 0; row < picture.height; row++) {
    const start = row * scale * width;
    for (let x = 0; x < width; x++) {
      pixels[start + x] = picture.pixels[row * picture.width + Math.floor(x / scale)] ?? 0;
    }
    for (let copy = 1; copy < scale; copy++) {
      pixels.copyWithin(start + copy * width, start, start + width);
    }
  }
  return { width, height, pixels };
}

/** A frame's palette as a list of [R, G, B]. */
export function coloursOf(palette: Uint8Array): number[][] {
  return range(palette.length / 3).map((colour) => [
    ...palette.subarray(colour * 3, colour * 3 + 3),
  ]);
}
