import { CanvasSource, Texture } from 'pixi.js';
import { area, type Area } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { paintOver } from '../../framebuffer/true-colour.ts';

const FULL_LEVEL = 255;

/** A frame's indices expanded to colours, in a texture that either of Pixi's renderers can draw. */
export class FrameTexture {
  readonly texture: Texture;
  /** Colour 0, from 0 to 1 a channel. */
  borderColour = [0, 0, 0];
  /** Goes up with each picture that differs from the last. */
  edition = 0;
  loadedAt = 0;

  private readonly source = new CanvasSource({ scaleMode: 'nearest' });
  // Kept in main memory, or each picture would go to the GPU twice.
  private readonly context = this.source.resource.getContext('2d', { willReadFrequently: true });
  private image = new ImageData(1, 1);

  constructor() {
    this.texture = new Texture({ source: this.source, dynamic: true });
  }

  /** Returns the area that differs from the picture before, if any does. */
  load(frame: Frame): Area | undefined {
    const { width, height, palette } = frame;
    if (width !== this.image.width || height !== this.image.height) {
      this.image = new ImageData(width, height);
      this.source.resize(width, height);
    }
    const changed = paintOver(new Int32Array(this.image.data.buffer), frame);
    const border = Array.from(palette.subarray(0, 3), (level) => level / FULL_LEVEL);
    const hasNewBorder = border.join() !== this.borderColour.join();
    if (!changed && !hasNewBorder) return undefined;

    this.context?.putImageData(this.image, 0, 0);
    this.source.update();
    this.borderColour = border;
    this.edition += 1;
    this.loadedAt = performance.now();
    return hasNewBorder ? area(-width, -height, 3 * width, 3 * height) : changed;
  }
}
