import type { RenderTexture } from 'pixi.js';
import { Face } from './face.ts';
import type { FrameTexture } from './frame-texture.ts';
import { withBorder } from './geometry.ts';
import type { PaperWhiteTube } from './modes.ts';
import { createTarget, Pass, type Context } from './pass.ts';
import dotsShader from './shaders/dots.frag?raw';
import inkShader from './shaders/ink.frag?raw';
import phosphorShader from './shaders/paper-white-phosphor.frag?raw';

/** Dots to a source pixel, each way. */
const DOTS = 2;

/** A monochrome monitor. Colours become shades, and shades become patterns of dots. */
export class PaperWhiteSet {
  private readonly ink: Pass;
  private readonly dither: Pass;
  private readonly face: Face;
  private readonly shades: RenderTexture;
  private readonly dots: RenderTexture;

  constructor(
    context: Context,
    private readonly source: FrameTexture,
  ) {
    this.shades = createTarget(context);
    this.dots = createTarget(context);
    this.ink = new Pass(context, inkShader);
    this.dither = new Pass(context, dotsShader);
    this.face = new Face(context, phosphorShader);
  }

  draw(tube: PaperWhiteTube): void {
    const { texture } = this.source;
    const raster = withBorder(texture, tube);
    this.ink.drawIn(
      this.shades,
      raster,
      { uSource: texture },
      { uSourceSize: [texture.width, texture.height], uBorder: [tube.border.x, tube.border.y] },
    );
    const size = { width: raster.width * DOTS, height: raster.height * DOTS };
    const uDotCount = [size.width, size.height];
    this.dither.drawIn(this.dots, size, { uShades: this.shades }, { uDotCount });
    this.face.draw(tube, raster, this.shades, { uDots: this.dots }, { uDotCount });
  }
}
