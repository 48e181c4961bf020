import { signal } from '@preact/signals';
import type { Point, Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { fit, sourcePixel, type Look } from './geometry.ts';
import type { Painter } from './painter.ts';

/** The `#screen` element: a canvas that is kept as large as its room allows. */
class Screen {
  readonly element = Object.assign(document.createElement('div'), { id: 'screen' });
  /** False where there is no WebGL. */
  readonly canShade = signal(true);

  private painter: Painter | undefined;
  private loading: Promise<void> | undefined;
  private frame: Frame | undefined;
  private look: Look = { pixelAspect: 1 };
  /** In CSS pixels. */
  private room: Size = { width: 0, height: 0 };

  constructor() {
    new ResizeObserver(([entry]) => {
      if (entry) this.room = entry.contentRect;
      this.paint();
    }).observe(this.element);
  }

  /** Fetches Pixi, which the chooser has no need of. */
  prepare(): void {
    this.loading ??= import('./painter.ts').then(async ({ createPainter }) => {
      this.painter = await createPainter();
      this.canShade.value = this.painter.canShade;
      this.painter.canvas.setAttribute('role', 'img');
      this.painter.canvas.ariaLabel = 'The game’s screen';
      if (this.frame) this.show(this.frame);
    });
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.painter?.load(frame);
    this.paint();
  }

  setLook(look: Look): void {
    if (look.tube === this.look.tube && look.pixelAspect === this.look.pixelAspect) return;
    this.look = look;
    this.paint();
  }

  pixelUnder({ clientX, clientY }: MouseEvent): Point {
    if (!this.painter || !this.frame) return { x: -1, y: -1 };
    const { left, top, width, height } = this.painter.canvas.getBoundingClientRect();
    const place = { x: (clientX - left) / width, y: (clientY - top) / height };
    return sourcePixel(place, this.frame, this.look.tube);
  }

  private paint(): void {
    const { painter, frame, room, look } = this;
    if (!painter || !frame || room.width === 0 || room.height === 0) return;
    const ratio = devicePixelRatio;
    const { drawn, shown } = fit(
      frame,
      { width: room.width * ratio, height: room.height * ratio },
      look,
    );
    const { canvas } = painter;
    painter.paint(drawn, look.tube);
    canvas.style.width = `${shown.width / ratio}px`;
    canvas.style.height = `${shown.height / ratio}px`;
    canvas.style.imageRendering = drawn.width === shown.width ? 'pixelated' : 'auto';
    if (!canvas.parentNode) this.element.append(canvas);
  }
}

export const screen = new Screen();
