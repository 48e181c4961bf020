import type { Texture } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Tube } from './modes.ts';
import { createTarget, Pass, type Easel, type Textures, type Uniforms } from './pass.ts';
import glassShader from './shaders/glass.glsl?raw';
import glowShader from './shaders/glow.frag?raw';

/** Source pixels to a pixel of the glow. */
const GLOW_COARSENESS = 4;

/** The front of a tube: a phosphor behind curved glass. Nothing else runs at the canvas's size. */
export class Face {
  private readonly scatter: Pass;
  private readonly phosphor: Pass;
  private readonly glow = createTarget();

  constructor(
    private readonly easel: Easel,
    phosphorShader: string,
  ) {
    this.scatter = new Pass(easel, glowShader);
    this.phosphor = new Pass(easel, glassShader + phosphorShader);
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
        uOutput: [this.easel.renderer.width, this.easel.renderer.height],
        uGlowShare: tube.glow,
        uCurvature: tube.curvature,
        uCorner: tube.corner,
      },
    );
  }
}
