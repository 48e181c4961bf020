import { encode } from 'fast-png';
import { range } from '../engine/lists.ts';
import type { Frame } from '../framebuffer/surface.ts';

/** An indexed PNG, in which each pixel of the frame is a square of `scale` pixels. */
export function encodePng(frame: Frame, scale: number): Uint8Array {
  const [width, height] = [frame.width * scale, frame.height * scale];
  const data = new Uint8Array(width * height).map((_, index) => {
    const x = Math.floor((index % width) / scale);
    const y = Math.floor(index / width / scale);
    return frame.pixels[y * frame.width + x] ?? 0;
  });
  const palette = range(frame.palette.length / 3).map((colour) => [
    ...frame.palette.subarray(colour * 3, colour * 3 + 3),
  ]);
  return encode({ width, height, data, palette, channels: 1, depth: 8 });
}
