import { CanvasSource, Texture } from 'pixi.js';
import { area, type Area } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';

const OPAQUE = 255;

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
  private border: number | undefined;

  constructor() {
    this.texture = new Texture({ source: this.source, dynamic: true });
  }

  /** Returns the area that differs from the picture before, if any does. */
  load({ width, height, pixels, palette }: Frame): Area | undefined {
    if (width !== this.image.width || height !== this.image.height) {
      this.image = new ImageData(width, height);
      this.source.resize(width, height);
    }
    const colours = new Int32Array(palette.length / 3);
    const bytes = new Uint8Array(colours.buffer).fill(OPAQUE);
    colours.forEach((_, index) => bytes.set(palette.subarray(index * 3, index * 3 + 3), index * 4));

    const expanded = new Int32Array(this.image.data.buffer);
    let [left, top, right, bottom] = [width, height, -1, -1];
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        const colour = colours[pixels[index] ?? 0] ?? 0;
        if (colour === expanded[index]) continue;
        expanded[index] = colour;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    const hasNewBorder = colours[0] !== this.border;
    if (bottom < 0 && !hasNewBorder) return undefined;

    this.context?.putImageData(this.image, 0, 0);
    this.source.update();
    this.border = colours[0];
    this.borderColour = Array.from(palette.subarray(0, 3), (level) => level / OPAQUE);
    this.edition += 1;
    this.loadedAt = performance.now();
    return hasNewBorder
      ? area(-width, -height, 3 * width, 3 * height)
      : area(left, top, right - left + 1, bottom - top + 1);
  }
}
