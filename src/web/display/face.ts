import type { RenderTexture, Texture } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Tube } from './modes.ts';
import { createTarget, Pass, type Context, type Textures, type Uniforms } from './pass.ts';
import glassShader from './shaders/glass.glsl?raw';
import glowShader from './shaders/glow.frag?raw';

/** Source pixels to a pixel of the glow. */
const GLOW_COARSENESS = 4;

/** The front of a tube: a phosphor behind curved glass. Nothing else runs at the canvas's size. */
export class Face {
  private readonly scatter: Pass;
  private readonly phosphor: Pass;
  private readonly glow: RenderTexture;

  constructor(
    private readonly context: Context,
    phosphorShader: string,
  ) {
    this.glow = createTarget(context);
    this.scatter = new Pass(context, glowShader);
    this.phosphor = new Pass(context, glassShader + phosphorShader);
  }

  /** `lit` is the light that reaches the glass. The rest is for the phosphor's own shader. */
  draw(tube: Tube, raster: Size, lit: Texture, textures: Textures, uniforms: Uniforms): void {
    const uRaster = [raster.width, raster.height];
    const coarse = {
      width: Math.ceil(raster.width / GLOW_COARSENESS),
      height: Math.ceil(raster.height / GLOW_COARSENESS),
    };
    this.scatter.drawIn(this.glow, coarse, { uLit: lit }, { uRaster });
    this.phosphor.drawOnCanvas(
      { ...textures, uGlow: this.glow },
      {
        ...uniforms,
        uRaster,
        uOutput: [this.context.renderer.width, this.context.renderer.height],
        uGlowShare: tube.glow,
        uCurvature: tube.curvature,
        uCorner: tube.corner,
      },
    );
  }
}
