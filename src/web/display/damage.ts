/** Keeps drawing to the part of the picture that has changed, so a flashing cursor costs little. */
import type { Area, Size } from '../../framebuffer/area.ts';
import { withBorder } from './geometry.ts';
import type { Tube } from './modes.ts';

/** How far from a source pixel its smear and its glow can be seen. */
const SPILL = 20;

/** A rectangle, from 0 to 1 each way across a target. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const NOTHING: Bounds = { left: 1, top: 1, right: 0, bottom: 0 };
const EVERYTHING: Bounds = { left: 0, top: 0, right: 1, bottom: 1 };

export class Damage {
  /** What has changed since the picture last settled. */
  private recent = EVERYTHING;
  /** What had changed before that. A colour set's second signal has yet to be told of it. */
  private earlier = EVERYTHING;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  addEverything(): void {
    this.recent = EVERYTHING;
  }

  add({ x, y, width, height }: Area, source: Size, tube: Tube): void {
    const raster = withBorder(source, tube);
    const { border, curvature } = tube;
    const bend = curvature / 2;
    this.recent = union(this.recent, {
      left: (border.x + x - SPILL) / raster.width - bend,
      top: (border.y + y - SPILL) / raster.height - bend,
      right: (border.x + x + width + SPILL) / raster.width + bend,
      bottom: (border.y + y + height + SPILL) / raster.height + bend,
    });
  }

  /** To be called once the canvas shows the picture with no afterimage. */
  settle(): void {
    if (this.recent !== NOTHING) this.earlier = this.recent;
    this.recent = NOTHING;
  }

  /** Confines what is drawn next. The canvas counts its rows from the bottom, unlike a texture. */
  confine({ width, height }: Size, target: 'canvas' | 'texture'): void {
    const { left, top, right, bottom } = union(this.recent, this.earlier);
    const [first, last] = target === 'canvas' ? [1 - bottom, 1 - top] : [top, bottom];
    const [x, y] = [Math.floor(left * width), Math.floor(first * height)];
    this.gl.enable(this.gl.SCISSOR_TEST);
    this.gl.scissor(
      x,
      y,
      Math.max(0, Math.ceil(right * width) - x),
      Math.max(0, Math.ceil(last * height) - y),
    );
  }
}

function union(one: Bounds, other: Bounds): Bounds {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}
