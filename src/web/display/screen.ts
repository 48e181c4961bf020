import { signal } from '@preact/signals';
import type { Point, Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { notice } from '../state.ts';
import { fit, sourcePixel, type Fit } from './geometry.ts';
import type { Look } from './modes.ts';
import type { Painter } from './painter.ts';

/** How long the browser is given to restore a lost context, before a new one is asked for. */
const RESTORATION_MS = 3000;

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
  /** The request for the next step of a fading afterimage. */
  private fading = 0;

  constructor() {
    new ResizeObserver(([entry]) => {
      if (entry) this.room = entry.contentRect;
      this.paint();
    }).observe(this.element);
    this.followPixelRatio();
  }

  /** Starts Pixi, which the chooser has no need of. */
  prepare(): void {
    this.loading ??= import('./painter.ts')
      .then(async ({ createPainter }) => this.employ(await createPainter()))
      .catch((error: unknown) => {
        notice.value = 'The screen could not be started; reconnect and refresh.';
        console.error(error);
      });
  }

  show(frame: Frame): void {
    this.frame = frame;
    if (this.painter?.load(frame)) this.paint();
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.paint();
  }

  pixelUnder({ clientX, clientY }: MouseEvent): Point {
    if (!this.painter || !this.frame) return { x: -1, y: -1 };
    const { left, top, width, height } = this.painter.canvas.getBoundingClientRect();
    const place = { x: (clientX - left) / width, y: (clientY - top) / height };
    return sourcePixel(place, this.frame, this.look.tube);
  }

  private employ(painter: Painter): void {
    const { canvas } = painter;
    canvas.setAttribute('role', 'img');
    canvas.ariaLabel = 'The game’s screen';
    let patience: number | undefined;
    canvas.addEventListener('webglcontextlost', () => {
      patience = window.setTimeout(() => this.replace(painter), RESTORATION_MS);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(patience);
      painter.startAfresh();
      this.paint();
    });
    this.canShade.value = painter.canShade;
    this.painter = painter;
    if (this.frame) this.show(this.frame);
  }

  private replace(painter: Painter): void {
    this.painter = this.loading = undefined;
    painter.discard();
    this.prepare();
  }

  /** A move to another monitor can change the ratio and leave every CSS size as it was. */
  private followPixelRatio(): void {
    const onChange = (): void => {
      this.followPixelRatio();
      this.paint();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', onChange, { once: true });
  }

  private paint(): void {
    const { painter, frame, room } = this;
    cancelAnimationFrame(this.fading);
    if (!painter || !frame || room.width === 0 || room.height === 0) return;
    const look = painter.canShade ? this.look : { pixelAspect: 1 };
    const ratio = devicePixelRatio;
    const space = { width: room.width * ratio, height: room.height * ratio };
    const sizes = fit(frame, space, look);
    if (painter.paint(sizes.drawn, look.tube)) this.fadeOn();
    place(painter.canvas, sizes, space, ratio);
    if (!painter.canvas.parentNode) this.element.append(painter.canvas);
  }

  /** Queued behind the loop's next frame, so that a new picture cancels it and is not drawn twice. */
  private fadeOn(): void {
    queueMicrotask(() => {
      cancelAnimationFrame(this.fading);
      this.fading = requestAnimationFrame(() => this.paint());
    });
  }
}

/** Layout rounds a box's size and place, so only a transform can land on whole device pixels. */
function place({ style }: HTMLElement, { drawn, shown }: Fit, space: Size, ratio: number): void {
  const left = Math.round((space.width - shown.width) / 2);
  const top = Math.round((space.height - shown.height) / 2);
  const scale = `${shown.width / drawn.width}, ${shown.height / drawn.height}`;
  style.transform = `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${scale})`;
  style.imageRendering = drawn.width === shown.width ? 'pixelated' : 'auto';
}

export const screen = new Screen();
