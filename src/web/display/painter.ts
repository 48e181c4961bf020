/** Puts frames on a canvas with Pixi: as one sprite, or through a tube's shaders. */
import 'pixi.js/unsafe-eval';
import { Sprite, Ticker, WebGLRenderer, type Renderer } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { ColourSet } from './colour-set.ts';
import { FrameTexture } from './frame-texture.ts';
import type { Tube } from './modes.ts';
import { PaperWhiteSet } from './paper-white-set.ts';

/** Pixi warns of a context with no stencil, though nothing here uses one. */
const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: true,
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
  return new Painter(renderer, context);
}

export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly canShade: boolean;

  private readonly source = new FrameTexture();
  private readonly sprite = new Sprite(this.source.texture);
  private colourSet: ColourSet | undefined;
  private paperWhiteSet: PaperWhiteSet | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly context: WebGL2RenderingContext | null,
  ) {
    this.canvas = renderer.canvas;
    this.canShade = !!context;
  }

  /** Returns false if the picture is the one already loaded. */
  load(frame: Frame): boolean {
    return this.source.load(frame);
  }

  /** Returns true while an afterimage is fading, so that it must be painted again. */
  paint(size: Size, tube: Tube | undefined): boolean {
    const { renderer, source, sprite } = this;
    if (this.context?.isContextLost()) return false;
    if (renderer.width !== size.width || renderer.height !== size.height) {
      renderer.resize(size.width, size.height);
    }
    if (tube?.phosphor === 'colour') {
      return (this.colourSet ??= new ColourSet(renderer, source)).draw(tube);
    }
    this.colourSet?.switchOff();
    if (tube) {
      (this.paperWhiteSet ??= new PaperWhiteSet(renderer, source)).draw(tube);
    } else {
      sprite.setSize(size);
      renderer.render(sprite);
    }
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
