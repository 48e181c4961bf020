import { RenderTexture, type Renderer } from 'pixi.js';
import type { FrameTexture } from './frame-texture.ts';
import { withBorder } from './geometry.ts';
import type { Tube } from './modes.ts';
import { Pass } from './pass.ts';
import glowShader from './shaders/glow.frag?raw';
import signalShader from './shaders/signal.frag?raw';
import tubeShader from './shaders/tube.frag?raw';

/** Samples of the signal to a source pixel, along a line. */
const OVERSAMPLING = 3;

/** Source pixels to a pixel of the glow. */
const GLOW_COARSENESS = 4;

const GAMMA = 2.2;

/** After this many of a tube's persistences, white has faded to less than one level in 255. */
const FADE_LENGTH = Math.log(255) * GAMMA;

/** The longest that a picture counts as having been fading, when it has only just been replaced. */
const FIRST_FRAME_MS = 1000 / 60;

/** A tube in three passes. Only the last runs at the size of the canvas. */
export class TubeShader {
  private readonly passes: Record<'signal' | 'glow' | 'tube', Pass>;
  private signal = RenderTexture.create({ dynamic: true });
  private before = RenderTexture.create({ dynamic: true });
  private readonly glow = RenderTexture.create({ dynamic: true });
  private drawnAt = -Infinity;
  private settled = true;

  constructor(
    private readonly renderer: Renderer,
    private readonly source: FrameTexture,
  ) {
    this.passes = {
      signal: new Pass(renderer, signalShader),
      glow: new Pass(renderer, glowShader),
      tube: new Pass(renderer, tubeShader),
    };
  }

  /** Returns false while an afterimage is fading, so that it must be drawn again. */
  draw(tube: Tube): boolean {
    const { texture, borderColour } = this.source;
    const { width, height } = withBorder(texture, tube);
    const uRaster = [width, height];
    const resized = this.signal.width !== width * OVERSAMPLING || this.signal.height !== height;
    if (resized) {
      for (const each of [this.signal, this.before]) each.resize(width * OVERSAMPLING, height);
      this.glow.resize(Math.ceil(width / GLOW_COARSENESS), Math.ceil(height / GLOW_COARSENESS));
    }

    [this.signal, this.before] = [this.before, this.signal];
    const afterglow = this.fade(tube);
    this.passes.signal.run(
      { uSource: texture, uBefore: this.before },
      {
        uSourceSize: [texture.width, texture.height],
        uBorder: [tube.border.x, tube.border.y],
        uBorderColour: borderColour,
        uBlur: [tube.lumaBlur, tube.chromaBlur],
        uAfterglow: resized ? 0 : afterglow,
      },
      this.signal,
    );
    this.passes.glow.run({ uSignal: this.signal }, { uRaster }, this.glow);
    this.passes.tube.run(
      { uSignal: this.signal, uGlow: this.glow },
      {
        uRaster,
        uOutput: [this.renderer.width, this.renderer.height],
        uBeam: tube.beam,
        uMask: tube.mask,
        uGlowShare: tube.glow,
        uCurvature: tube.curvature,
      },
    );
    return this.settled;
  }

  /** The share of the last signal's voltage that is left, by the clock and not by the frame. */
  private fade({ persistenceMs }: Tube): number {
    const now = performance.now();
    const passed = this.settled ? FIRST_FRAME_MS : now - this.drawnAt;
    this.drawnAt = now;
    this.settled = now - this.source.loadedAt >= persistenceMs * FADE_LENGTH;
    return this.settled ? 0 : Math.exp(-passed / persistenceMs / GAMMA);
  }
}
