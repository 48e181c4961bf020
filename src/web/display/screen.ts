import type { Point, Size } from '../../framebuffer/area.ts';
import type { Frame } from '../../framebuffer/surface.ts';
import { FrameImage } from './frame-image.ts';
import { fit, sourcePixel, type Fit } from './geometry.ts';
import type { Look } from './modes.ts';
import type { Moment, Painter } from './painter.ts';
import { PlainPainter } from './plain-painter.ts';
import type { TubePainter } from './tube-painter.ts';

/** Why a tube that was asked for is not being drawn. */
export type TubeTrouble = 'no WebGL' | 'not fetched';

/** A browser that takes away this many contexts within a minute has none to spare. */
const LOSSES = { most: 3, withinMs: 60_000 };

/**
 * Keeps one canvas in an element, as large as there is room for. The first picture is plain, and a
 * tube takes its place once Pixi has arrived. Meanwhile the element is `aria-busy`.
 */
export class Screen {
  private readonly image = new FrameImage();
  private readonly plain = new PlainPainter(this.image);
  private readonly disposal = new AbortController();
  private readonly sizes: ResizeObserver;
  private tube: TubePainter | 'warming' | TubeTrouble | undefined;
  private painter: Painter | undefined;
  private look: Look = { pixelAspect: 1 };
  private moment: Moment = { ms: 0, steady: false };
  private isFading = false;
  private losses: number[] = [];
  /** In CSS pixels. */
  private room: Size | undefined;

  constructor(
    readonly element: HTMLElement,
    private readonly onTrouble: (trouble: TubeTrouble) => void,
  ) {
    this.sizes = new ResizeObserver(([entry]) => {
      if (entry) this.room = entry.contentRect;
      this.paint();
    });
    this.sizes.observe(element);
    this.followPixelRatio();
  }

  /** With no frame, the last stays. Returns true while an afterimage wants a later moment. */
  show(frame: Frame | undefined, moment: Moment): boolean {
    this.moment = moment;
    const changed = frame && this.image.load(frame);
    if (changed) this.painter?.invalidate(changed);
    if (changed ?? this.isFading) this.paint();
    return this.isFading;
  }

  setLook(look: Look): void {
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.paint();
    this.dropNeedlessTube();
  }

  pixelUnder({ clientX, clientY }: MouseEvent): Point {
    const { painter } = this;
    if (!painter) return { x: -1, y: -1 };
    const { left, top, width, height } = painter.canvas.getBoundingClientRect();
    const place = { x: (clientX - left) / width, y: (clientY - top) / height };
    const { tube } = this.possibleLook();
    const glass = tube && painter === this.plain ? { ...tube, curvature: 0 } : tube;
    return sourcePixel(place, this.image.canvas, glass);
  }

  dispose(): void {
    this.disposal.abort();
    this.sizes.disconnect();
    this.painter?.canvas.remove();
    if (typeof this.tube === 'object') this.tube.dispose();
  }

  private possibleLook(): Look {
    const hasNoTube = this.tube === 'no WebGL' || this.tube === 'not fetched';
    return hasNoTube ? { pixelAspect: 1 } : this.look;
  }

  private paint(): void {
    const { image, element } = this;
    if (image.edition === 0) return;
    // The first picture does not wait for the observer.
    const room = (this.room ??= element.getBoundingClientRect());
    if (room.width === 0 || room.height === 0) return;
    if (this.look.tube && !this.tube) void this.warmUp();
    const look = this.possibleLook();
    const painter = look.tube && typeof this.tube === 'object' ? this.tube : this.plain;
    if (painter !== this.painter) painter.invalidate();
    const ratio = devicePixelRatio;
    const space = { width: room.width * ratio, height: room.height * ratio };
    const sizes = fit(image.canvas, space, look);
    this.isFading = painter.paint(sizes.drawn, look.tube, this.moment);
    place(painter.canvas, sizes, space, ratio);
    const isBusy = look.tube && painter === this.plain ? 'true' : null;
    if (element.ariaBusy !== isBusy) element.ariaBusy = isBusy;
    if (painter === this.painter) return;
    Object.assign(painter.canvas, { role: 'img', ariaLabel: 'The game’s screen' });
    element.replaceChildren(painter.canvas);
    this.painter = painter;
  }

  private async warmUp(): Promise<void> {
    const { signal } = this.disposal;
    this.tube = 'warming';
    // Not until the plain picture is on show.
    await new Promise((resolve) => setTimeout(resolve));
    const tube = await import('./tube-painter.ts').then(
      async ({ createTubePainter }) =>
        signal.aborted ? undefined : createTubePainter(this.image).catch(() => undefined),
      () => 'not fetched' as const,
    );
    if (signal.aborted) {
      if (typeof tube === 'object') tube.dispose();
      return;
    }
    if (typeof tube === 'object')
      tube.canvas.addEventListener('webglcontextlost', (event) => this.lose(tube, event), {
        signal,
        once: true,
      });
    this.use(tube ?? 'no WebGL');
    this.dropNeedlessTube();
  }

  /** A browser allows a page only so many contexts. */
  private dropNeedlessTube(): void {
    const { tube } = this;
    if (this.look.tube || typeof tube !== 'object') return;
    this.tube = undefined;
    tube.dispose();
  }

  /** The plain picture stands in while a new context is asked for. */
  private lose(tube: TubePainter, { timeStamp }: Event): void {
    if (tube !== this.tube) return;
    this.losses = [
      ...this.losses.filter((lostAt) => timeStamp - lostAt < LOSSES.withinMs),
      timeStamp,
    ];
    this.use(this.losses.length > LOSSES.most ? 'no WebGL' : undefined);
    tube.dispose();
  }

  private use(tube: TubePainter | TubeTrouble | undefined): void {
    this.tube = tube;
    this.paint();
    if (typeof tube === 'string') this.onTrouble(tube);
  }

  /** A move to another monitor can change the ratio and leave every CSS size as it was. */
  private followPixelRatio(): void {
    const onChange = (): void => {
      this.followPixelRatio();
      this.paint();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', onChange, { once: true, signal: this.disposal.signal });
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
