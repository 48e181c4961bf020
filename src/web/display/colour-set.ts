import type { RenderTexture } from 'pixi.js';
import { Face } from './face.ts';
import type { FrameTexture } from './frame-texture.ts';
import { withBorder } from './geometry.ts';
import type { ColourTube } from './modes.ts';
import type { Moment } from './painter.ts';
import { createTarget, Pass, type Context } from './pass.ts';
import phosphorShader from './shaders/colour-phosphor.frag?raw';
import signalShader from './shaders/signal.frag?raw';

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
  private signal: RenderTexture;
  /** The signal as it last was before the picture changed. */
  private before: RenderTexture;
  private edition: number | undefined;
  /** When the picture last changed, if there was one before it. */
  private changedAt: number | undefined;

  constructor(
    context: Context,
    private readonly source: FrameTexture,
  ) {
    this.signal = createTarget(context);
    this.before = createTarget(context);
    this.lead = new Pass(context, signalShader);
    this.face = new Face(context, phosphorShader);
  }

  /** Returns true while an afterimage is fading, so that it must be drawn again. */
  draw(tube: ColourTube, moment: Moment): boolean {
    const { texture, borderColour, edition } = this.source;
    const raster = withBorder(texture, tube);
    if (this.edition !== undefined && this.edition !== edition) {
      [this.signal, this.before] = [this.before, this.signal];
      this.changedAt = moment.ms;
    }
    this.edition = edition;

    const afterglow = this.afterglow(tube, moment);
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
    this.changedAt = undefined;
  }

  /** The share of the last picture's light that is left, by the clock and not by the frame. */
  private afterglow({ persistenceMs }: ColourTube, { ms, steady }: Moment): number {
    if (this.changedAt === undefined || steady) return 0;
    const age = ms - this.changedAt + FIELD_MS;
    return Math.max(0, Math.exp(-age / persistenceMs) - FAINTEST);
  }
}
