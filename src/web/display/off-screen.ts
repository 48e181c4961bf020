/** A display that is on no page, for a picture or a video. It has the live one's painters. */
import { InputError } from '../../engine/errors.ts';
import type { Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { FrameImage } from './frame-image.ts';
import { withBorder } from './geometry.ts';
import type { Look } from './modes.ts';
import type { Moment } from './painter.ts';
import { PlainPainter } from './plain-painter.ts';
import type { TubePainter } from './tube-painter.ts';

/** `scale` is the rows to each of the source's. Both sides are even, as video codecs need. */
export function scaledSize(source: Size, { tube, pixelAspect }: Look, scale: number): Size {
  const { width, height } = tube ? withBorder(source, tube) : source;
  const even = (length: number): number => 2 * Math.round((length * scale) / 2);
  return { width: even(width * (tube ? pixelAspect : 1)), height: even(height) };
}

export async function openOffScreen(look: Look, size: Size): Promise<OffScreen> {
  const image = new FrameImage();
  if (!look.tube) return new OffScreen(image, new PlainPainter(image), look, size);
  const painter = await import('./tube-painter.ts')
    .then(({ createTubePainter }) => createTubePainter(image))
    .catch(() => undefined);
  if (painter) return new OffScreen(image, painter, look, size);
  throw new InputError('That display could not be started; choose Sharp, or refresh.');
}

export class OffScreen {
  private isFading = false;

  constructor(
    private readonly image: FrameImage,
    private readonly painter: PlainPainter | TubePainter,
    private readonly look: Look,
    private readonly size: Size,
  ) {}

  get canvas(): HTMLCanvasElement {
    return this.painter.canvas;
  }

  /** With no frame, the last stays. Returns whether the canvas has changed. */
  show(frame: Frame | undefined, moment: Moment): boolean {
    const { painter } = this;
    const changed = frame && this.image.load(frame);
    if (!changed && !this.isFading) return false;
    if (changed) painter.invalidate(changed);
    this.isFading = painter.paint(this.size, this.look.tube, moment);
    if (this.canvas.getContext('webgl2')?.isContextLost())
      throw new InputError('The browser took the display away; try again, or choose Sharp.');
    return true;
  }

  dispose(): void {
    if ('dispose' in this.painter) this.painter.dispose();
  }
}
