import type { Area, Size } from './area.ts';
import { CLEAR, type Sprite } from './sprite.ts';

/** A finished picture: one palette index a pixel, and three bytes (R, G, B) a colour. */
export interface Frame {
  width: number;
  height: number;
  pixels: Uint8Array;
  palette: Uint8Array;
}

/** A palette index, or a way to choose one from the place and from what is there already. */
export type Paint = number | ((x: number, y: number, under: number) => number);

/** Pixels in indexed colour. Positions are whole numbers, and whatever falls outside is dropped. */
export class Surface implements Frame, Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: Uint8Array;

  constructor({ width, height }: Size, palette: ArrayLike<number> = []) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    this.palette = Uint8Array.from(palette);
  }

  clear(paint: Paint): void {
    this.fill({ x: 0, y: 0, width: this.width, height: this.height }, paint);
  }

  /** Covers the whole surface with an opaque picture of its own size. */
  copy(picture: Sprite): void {
    this.pixels.set(picture.pixels);
  }

  plot(x: number, y: number, paint: Paint): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    this.pixels[index] = typeof paint === 'number' ? paint : paint(x, y, this.pixels[index] ?? 0);
  }

  fill({ x, y, width, height }: Area, paint: Paint): void {
    const left = Math.max(x, 0);
    const right = Math.min(x + width, this.width);
    if (left >= right) return;
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.height); row++) {
      const start = row * this.width;
      if (typeof paint === 'number') this.pixels.fill(paint, start + left, start + right);
      else for (let column = left; column < right; column++) this.plot(column, row, paint);
    }
  }

  /** The outermost pixels of an area. */
  outline({ x, y, width, height }: Area, paint: Paint): void {
    this.fill({ x, y, width, height: 1 }, paint);
    this.fill({ x, y: y + height - 1, width, height: 1 }, paint);
    this.fill({ x, y: y + 1, width: 1, height: height - 2 }, paint);
    this.fill({ x: x + width - 1, y: y + 1, width: 1, height: height - 2 }, paint);
  }

  /** Draws a sprite in its own colours or, given a paint, only its shape. */
  blit({ width, height, pixels }: Sprite, x: number, y: number, paint?: Paint): void {
    const [left, right] = [Math.max(0, -x), Math.min(width, this.width - x)];
    for (let row = Math.max(0, -y); row < Math.min(height, this.height - y); row++) {
      const start = (y + row) * this.width + x;
      for (let column = left; column < right; column++) {
        const colour = pixels[row * width + column] ?? CLEAR;
        if (colour === CLEAR) continue;
        if (typeof paint === 'function') this.plot(x + column, y + row, paint);
        else this.pixels[start + column] = paint ?? colour;
      }
    }
  }
}
