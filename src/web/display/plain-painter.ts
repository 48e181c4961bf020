/** Square pixels on a 2D canvas: `sharp`, and what stands in for a tube until that is ready. */
import type { Area, Size } from '../../framebuffer/area.ts';
import type { FrameImage } from './frame-image.ts';
import { withBorder } from './geometry.ts';
import type { Tube } from './modes.ts';
import type { Painter } from './painter.ts';

export class PlainPainter implements Painter {
  readonly canvas = document.createElement('canvas');

  private readonly context = this.canvas.getContext('2d', { alpha: false });
  private changed: Area[] | 'all' = 'all';
  private tube: Tube | undefined;

  constructor(private readonly image: FrameImage) {}

  invalidate(area?: Area): void {
    this.changed = area && this.changed !== 'all' ? [...this.changed, area] : 'all';
  }

  paint(size: Size, tube: Tube | undefined): false {
    const { canvas, context, image } = this;
    if (canvas.width !== size.width || canvas.height !== size.height || tube !== this.tube) {
      Object.assign(canvas, size);
      [this.tube, this.changed] = [tube, 'all'];
    }
    if (!context || this.changed.length === 0) return false;

    // With the tube's border and shape, so that nothing jumps when the tube takes over.
    const raster = tube ? withBorder(image.canvas, tube) : image.canvas;
    const { x, y } = tube?.border ?? { x: 0, y: 0 };
    context.save();
    context.imageSmoothingEnabled = false;
    context.scale(size.width / raster.width, size.height / raster.height);
    if (tube) {
      context.fillStyle = `rgb(${tube.phosphor === 'colour' ? image.borderColour.join() : '0,0,0'})`;
      context.fillRect(0, 0, raster.width, raster.height);
    } else if (this.changed !== 'all') {
      context.beginPath();
      for (const part of this.changed) context.rect(part.x, part.y, part.width, part.height);
      context.clip();
    }
    context.drawImage(image.canvas, x, y);
    context.restore();
    this.changed = [];
    return false;
  }
}
