import { area, type Area } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { paintOver } from '../../framebuffer/true-colour.ts';

/** A frame's indices expanded to colours, on a canvas of the frame's own size. */
export class FrameImage {
  readonly canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  /** Colour 0, as red, green and blue. */
  borderColour = [0, 0, 0];
  /** Goes up with each picture that differs from the last, so it is 0 before the first. */
  edition = 0;

  // Setting in main memory, or each picture would go to the GPU twice.
  private readonly context = this.canvas.getContext('2d', { willReadFrequently: true });
  private image = new ImageData(1, 1);

  /** Returns the area that differs from the picture before, if any does. */
  load(frame: Frame): Area | undefined {
    const { width, height, palette } = frame;
    const hasNewSize = width !== this.image.width || height !== this.image.height;
    if (hasNewSize) {
      this.image = new ImageData(width, height);
      Object.assign(this.canvas, { width, height });
    }
    const changed = paintOver(new Int32Array(this.image.data.buffer), frame);
    const border = [...palette.subarray(0, 3)];
    const hasNewBorder = hasNewSize || border.join() !== this.borderColour.join();
    if (!changed && !hasNewBorder) return undefined;

    this.context?.putImageData(this.image, 0, 0);
    this.borderColour = border;
    this.edition += 1;
    return hasNewBorder ? area(-width, -height, 3 * width, 3 * height) : changed;
  }
}
