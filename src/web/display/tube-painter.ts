/** A television or a monitor, drawn with Pixi. It is fetched only when one is wanted. */
import 'pixi.js/unsafe-eval';
import { Ticker, WebGLRenderer } from 'pixi.js';
import type { Area, Size } from '../../framebuffer/area.ts';
import { ColourSet } from './colour-set.ts';
import { Damage } from './damage.ts';
import type { FrameImage } from './frame-image.ts';
import { FrameTexture } from './frame-texture.ts';
import type { Tube } from './modes.ts';
import type { Moment, Painter } from './painter.ts';
import { PaperWhiteSet } from './paper-white-set.ts';
import type { Context } from './pass.ts';

const CONTEXT: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  // Nothing uses it, but Pixi warns of a context that has none.
  stencil: true,
  // Only what changes is drawn again.
  preserveDrawingBuffer: true,
};

/** Nothing, where there is no WebGL 2. */
export async function createTubePainter(image: FrameImage): Promise<TubePainter | undefined> {
  const canvas = document.createElement('canvas');
  // Pixi would settle for WebGL 1, which cannot run the shaders.
  const context = canvas.getContext('webgl2', CONTEXT);
  if (!context) return undefined;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would otherwise wake the page on every frame.
  Ticker.system.stop();
  return new TubePainter(renderer, image);
}

export class TubePainter implements Painter {
  readonly canvas: HTMLCanvasElement;

  private readonly source: FrameTexture;
  private readonly context: Context;
  private colourSet: ColourSet | undefined;
  private paperWhiteSet: PaperWhiteSet | undefined;
  private tube: Tube | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly image: FrameImage,
  ) {
    this.canvas = renderer.canvas;
    this.source = new FrameTexture(image);
    const disposers = [() => this.source.texture.destroy(true)];
    this.context = { renderer, damage: new Damage(renderer.gl), disposers };
  }

  invalidate(area?: Area): void {
    const { damage } = this.context;
    if (area && this.tube) damage.add(area, this.image.canvas, this.tube);
    else {
      damage.addEverything();
      this.colourSet?.switchOff();
    }
  }

  paint(size: Size, tube: Tube | undefined, moment: Moment): boolean {
    const { renderer, source, context } = this;
    if (!tube || renderer.gl.isContextLost()) return false;
    if (renderer.width !== size.width || renderer.height !== size.height || tube !== this.tube) {
      renderer.resize(size.width, size.height);
      this.tube = tube;
      this.invalidate();
    }
    source.refresh();
    if (tube.phosphor === 'paper-white') {
      (this.paperWhiteSet ??= new PaperWhiteSet(context, source)).draw(tube);
    } else if ((this.colourSet ??= new ColourSet(context, source)).draw(tube, moment)) {
      return true;
    }
    context.damage.settle();
    return false;
  }

  dispose(): void {
    const { renderer } = this;
    for (const dispose of this.context.disposers) dispose();
    // Pixi would try to lose it again, which the browser complains of.
    if (renderer.gl.isContextLost()) delete renderer.context.extensions.loseContext;
    renderer.destroy();
  }
}
