import { CanvasSource, Texture } from 'pixi.js';
import type { FrameImage } from './frame-image.ts';

const FULL_LEVEL = 255;

/** A frame's image, on the GPU. */
export class FrameTexture {
  readonly texture: Texture;
  /** That of the image, when it was last sent. */
  edition = 0;

  private readonly source: CanvasSource;

  constructor(private readonly image: FrameImage) {
    this.source = new CanvasSource({ resource: image.canvas, scaleMode: 'nearest' });
    this.texture = new Texture({ source: this.source, dynamic: true });
  }

  /** From 0 to 1 a channel. */
  get borderColour(): number[] {
    return this.image.borderColour.map((level) => level / FULL_LEVEL);
  }

  refresh(): void {
    if (this.edition !== this.image.edition) this.source.update();
    this.edition = this.image.edition;
  }
}
