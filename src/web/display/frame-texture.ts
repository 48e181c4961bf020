import { CanvasSource, Texture } from 'pixi.js';
import type { Frame } from '../../framebuffer/surface.ts';

const OPAQUE = 255;

/** A frame's indices expanded to colours, in a texture that either of Pixi's renderers can draw. */
export class FrameTexture {
  readonly texture: Texture;
  /** Colour 0, from 0 to 1 a channel. */
  borderColour = [0, 0, 0];
  loadedAt = 0;

  private readonly source = new CanvasSource({ scaleMode: 'nearest' });
  private image = new ImageData(1, 1);

  constructor() {
    this.texture = new Texture({ source: this.source, dynamic: true });
  }

  load({ width, height, pixels, palette }: Frame): void {
    if (width !== this.image.width || height !== this.image.height) {
      this.image = new ImageData(width, height);
      this.source.resize(width, height);
    }
    const colours = new Uint32Array(palette.length / 3);
    const bytes = new Uint8Array(colours.buffer).fill(OPAQUE);
    colours.forEach((_, index) => bytes.set(palette.subarray(index * 3, index * 3 + 3), index * 4));
    const expanded = new Uint32Array(this.image.data.buffer);
    for (let index = 0; index < pixels.length; index++) {
      expanded[index] = colours[pixels[index] ?? 0] ?? 0;
    }
    this.source.context2D.putImageData(this.image, 0, 0);
    this.source.update();
    this.borderColour = Array.from(palette.subarray(0, 3), (level) => level / OPAQUE);
    this.loadedAt = performance.now();
  }
}
