import type { Area, Size } from '../../framebuffer/area.ts';
import type { Tube } from './modes.ts';

/** When a picture is shown. A display reads no clock of its own. */
export interface Moment {
  ms: number;
  /** For a viewer who prefers less motion, nothing leaves an afterimage. */
  steady: boolean;
}

/** Puts a `FrameImage` on a canvas of its own. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** Notes a part of the image that has changed since the last painting or, with none, all of it. */
  invalidate(area?: Area): void;
  /** Returns true while an afterimage is fading, so that it must be painted again. */
  paint(size: Size, tube: Tube | undefined, moment: Moment): boolean;
}
