import { Face } from './face.ts';
import type { FrameTexture } from './frame-texture.ts';
import { withBorder } from './geometry.ts';
import type { ColourTube } from './modes.ts';
import { createTarget, Pass, type Easel } from './pass.ts';
import phosphorShader from './shaders/colour-phosphor.frag?raw';
import signalShader from './shaders/signal.frag?raw';
import { stillness } from './stillness.ts';

/** Samples of the signal to a source pixel, along a line. */
const OVERSAMPLING = 3;

/** A picture has been fading for one field by the time that the next is drawn over it. */
const FIELD_MS = 20;

/** An afterimage with less of its light than this is gone. */
const FAINTEST = 0.005;

/** A colour television or monitor. */
export class ColourSet {
  private readonly lead: Pass;
  private readonly face: Face;
  private signal = createTarget();
  /** The signal as it last was before the picture changed. */
  private before = createTarget();
  private edition: number | undefined;
  private hasAfterimage = false;

  constructor(
    easel: Easel,
    private readonly source: FrameTexture,
  ) {
    this.lead = new Pass(easel, signalShader);
    this.face = new Face(easel, phosphorShader);
  }

  /** Returns true while an afterimage is fading, so that it must be drawn again. */
  draw(tube: ColourTube): boolean {
    const { texture, borderColour, edition } = this.source;
    const raster = withBorder(texture, tube);
    if (this.edition !== undefined && this.edition !== edition) {
      [this.signal, this.before] = [this.before, this.signal];
      this.hasAfterimage = true;
    }
    this.edition = edition;

    const afterglow = this.afterglow(tube);
    this.lead.drawIn(
      this.signal,
      { width: raster.width * OVERSAMPLING, height: raster.height },
      { uSource: texture, uBefore: this.before },
      {
        uSourceSize: [texture.width, texture.height],
        uBorder: [tube.border.x, tube.border.y],
        uBorderColour: borderColour,
        uSmear: tube.smear,
        uRinging: tube.ringing,
        uDelayLine: tube.delayLine,
        uAfterglow: afterglow,
      },
    );
    this.face.draw(
      tube,
      raster,
      this.signal,
      { uSignal: this.signal },
      { uBeam: tube.beam, uMask: tube.mask, uSlotted: Number(tube.slotted) },
    );
    return afterglow > 0;
  }

  /** Lets the phosphor go dark, so that the next picture has nothing behind it. */
  switchOff(): void {
    this.edition = undefined;
    this.hasAfterimage = false;
  }

  /** The share of the last picture's light that is left, by the clock and not by the frame. */
  private afterglow({ persistenceMs }: ColourTube): number {
    if (!this.hasAfterimage || stillness.matches) return 0;
    const age = performance.now() - this.source.loadedAt + FIELD_MS;
    return Math.max(0, Math.exp(-age / persistenceMs) - FAINTEST);
  }
}
