/** Puts frames on a canvas with Pixi: as one sprite, or through a tube's shaders. */
import 'pixi.js/unsafe-eval';
import { Sprite, Ticker, WebGLRenderer, type Renderer } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { ColourSet } from './colour-set.ts';
import { Damage } from './damage.ts';
import { FrameTexture } from './frame-texture.ts';
import type { Tube } from './modes.ts';
import { PaperWhiteSet } from './paper-white-set.ts';

const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  // Nothing uses it, but Pixi warns of a context that has none.
  stencil: true,
  // Only what changes is drawn again.
  preserveDrawingBuffer: true,
};

export async function createPainter(): Promise<Painter> {
  const canvas = document.createElement('canvas');
  // Pixi would settle for WebGL 1, which cannot run the shaders.
  const context = canvas.getContext('webgl2', CONTEXT);
  const renderer = context
    ? new WebGLRenderer()
    : new (await import('./canvas-renderer.ts')).CanvasRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would otherwise wake the page on every frame.
  Ticker.system.stop();
  // The sprite's shader would otherwise choose among every texture unit, for each pixel.
  renderer.limits.maxBatchableTextures = 1;
  return new Painter(renderer, context);
}

export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly canShade: boolean;

  private readonly source = new FrameTexture();
  private readonly sprite = new Sprite(this.source.texture);
  private readonly damage: Damage | undefined;
  private colourSet: ColourSet | undefined;
  private paperWhiteSet: PaperWhiteSet | undefined;
  private tube: Tube | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly context: WebGL2RenderingContext | null,
  ) {
    this.canvas = renderer.canvas;
    this.canShade = !!context;
    this.damage = context ? new Damage(context) : undefined;
  }

  /** Returns false if the picture is the one already loaded. */
  load(frame: Frame): boolean {
    const { width, height } = this.source.texture;
    if (frame.width !== width || frame.height !== height) this.startAfresh();
    const changed = this.source.load(frame);
    if (changed) this.damage?.add(changed, frame, this.tube);
    return !!changed;
  }

  /** Has the next painting rely on nothing that was painted before. */
  startAfresh(): void {
    this.damage?.addEverything();
    this.colourSet?.switchOff();
  }

  /** Returns true while an afterimage is fading, so that it must be painted again. */
  paint(size: Size, tube: Tube | undefined): boolean {
    const { renderer, source, sprite, damage } = this;
    if (this.context?.isContextLost()) return false;
    if (renderer.width !== size.width || renderer.height !== size.height || tube !== this.tube) {
      renderer.resize(size.width, size.height);
      this.tube = tube;
      this.startAfresh();
    }
    if (!tube || !damage) {
      sprite.setSize(size);
      damage?.confine(size, 'canvas');
      renderer.render(sprite);
    } else if (tube.phosphor === 'paper-white') {
      this.paperWhiteSet ??= new PaperWhiteSet({ renderer, damage }, source);
      this.paperWhiteSet.draw(tube);
    } else {
      this.colourSet ??= new ColourSet({ renderer, damage }, source);
      if (this.colourSet.draw(tube)) return true;
    }
    damage?.settle();
    return false;
  }

  /** For when the context is lost for good. */
  discard(): void {
    this.canvas.remove();
    // Pixi would try to lose it again, which the browser complains of.
    if (this.renderer instanceof WebGLRenderer) delete this.renderer.context.extensions.loseContext;
    this.renderer.destroy();
  }
}
