/** Puts frames on a canvas with Pixi: as one sprite, or through a tube's shaders. */
import 'pixi.js/unsafe-eval';
import { Sprite, Ticker, WebGLRenderer, type Renderer } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { FrameTexture } from './frame-texture.ts';
import type { Tube } from './modes.ts';
import { TubeShader } from './tube-shader.ts';

export async function createPainter(): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would otherwise wake the page on every frame.
  Ticker.system.stop();
  return new Painter(renderer, true);
}

export class Painter {
  readonly canvas: HTMLCanvasElement;

  private readonly source = new FrameTexture();
  private readonly sprite = new Sprite(this.source.texture);
  private shader: TubeShader | undefined;
  private fading: number | undefined;

  constructor(
    private readonly renderer: Renderer,
    readonly canShade: boolean,
  ) {
    this.canvas = renderer.canvas;
  }

  load(frame: Frame): void {
    this.source.load(frame);
  }

  paint(size: Size, tube: Tube | undefined): void {
    const { renderer, sprite } = this;
    if (this.fading !== undefined) cancelAnimationFrame(this.fading);
    if (renderer.width !== size.width || renderer.height !== size.height) {
      renderer.resize(size.width, size.height);
    }
    if (tube && this.canShade) {
      this.shader ??= new TubeShader(renderer, this.source);
      const settled = this.shader.draw(tube);
      if (!settled) this.fading = requestAnimationFrame(() => this.paint(size, tube));
    } else {
      sprite.setSize(size);
      renderer.render(sprite);
    }
  }
}
