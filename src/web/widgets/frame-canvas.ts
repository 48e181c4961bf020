import type { Frame } from '../../framebuffer/surface.ts';
import { paintOver } from '../../framebuffer/true-colour.ts';

/** A frame at its own size, for a style sheet to enlarge. */
export function paintFrame(canvas: HTMLCanvasElement | null, frame: Frame): void {
  const image = new ImageData(frame.width, frame.height);
  paintOver(new Int32Array(image.data.buffer), frame);
  canvas?.getContext('2d')?.putImageData(image, 0, 0);
}
