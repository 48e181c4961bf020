import { encode } from 'fast-png';
import type { Frame } from '../framebuffer/surface.ts';
import { coloursOf, enlarged } from './indexed-image.ts';

/** An indexed PNG, in which each pixel of the frame is a square of `scale` pixels. */
export function encodePng(frame: Frame, scale: number): Uint8Array {
  const { width, height, pixels: data } = enlarged(frame, scale);
  return encode({ width, height, data, palette: coloursOf(frame.palette), channels: 1, depth: 8 });
}
