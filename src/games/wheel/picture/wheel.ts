/** The part of a wheel that is in sight. A backdrop, drawn after it, supplies its rim. */
import { at } from '../../../engine/lists.ts';
import type { Area, Point } from '../../../framebuffer/area.ts';
import { dither } from '../../../framebuffer/dither.ts';
import { bearing, cosine, sine } from '../../../framebuffer/angles.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { SEGMENTS, type Segment } from '../rules.ts';
import { PARTS, SEGMENT_FONT } from './art.ts';
import * as C from './colours.ts';

const DEGREES = 360 / SEGMENTS;
const LINE_HEIGHT = 9;

type Livery = readonly [face: number, shade: number, ink: number];

const AMOUNTS: Livery[] = [
  [C.SKY, C.BLUE, C.WHITE],
  [C.MAGENTA, C.BLUE, C.WHITE],
  [C.YELLOW, C.GOLD, C.BLACK],
  [C.LIGHT_BLUE, C.SKY, C.BLACK],
  [C.RED, C.DARK_RED, C.WHITE],
  [C.GOLD, C.BROWN, C.BLACK],
];

const SPECIALS: Record<Exclude<Segment, number>, Livery> = {
  BKPT: [C.BLACK, C.BLACK, C.WHITE],
  LOSE: [C.WHITE, C.LIGHT_GREY, C.BLACK],
  FREE: [C.GREEN, C.DARK_GREEN, C.BLACK],
  $$$$: [C.GREEN, C.DARK_GREEN, C.BLACK],
};

export interface WheelShape {
  centre: Point;
  radius: number;
  window: Area;
  /** How far from the top, in degrees, lettering and pegs can still be seen. */
  spread: number;
  /** The radius inside which the segments darken. */
  shadeFrom: number;
}

export class WheelPicture {
  /** For each pixel of the window: how many segments from the top it is, and whether it is shaded. */
  private readonly offsets: number[] = [];
  private readonly shaded: boolean[] = [];

  constructor(private readonly shape: WheelShape) {}

  private measure(): void {
    const { window: place, centre, shadeFrom } = this.shape;
    for (let y = place.y; y < place.y + place.height; y++) {
      for (let x = place.x; x < place.x + place.width; x++) {
        const across = x + 0.5 - centre.x;
        const up = centre.y - y - 0.5;
        this.offsets.push(bearing(across, up) / DEGREES);
        this.shaded.push(dither((shadeFrom - Math.sqrt(across * across + up * up)) / 26, x, y) > 0);
      }
    }
  }

  /** `position` is the index at the top, with a fraction while the wheel turns. */
  drawFace(surface: Surface, segments: readonly Segment[], position: number): void {
    if (this.offsets.length === 0) this.measure();
    const { window: place, spread } = this.shape;
    const liveries = segments.map((segment, index) =>
      typeof segment === 'number' ? at(AMOUNTS, index % AMOUNTS.length) : SPECIALS[segment],
    );
    for (let row = 0, pixel = 0; row < place.height; row++) {
      const start = (place.y + row) * surface.width + place.x;
      for (let column = 0; column < place.width; column++, pixel++) {
        const index = Math.floor(position + (this.offsets[pixel] ?? 0) + SEGMENTS + 0.5) % SEGMENTS;
        surface.pixels[start + column] = liveries[index]?.[this.shaded[pixel] ? 1 : 0] ?? C.BLACK;
      }
    }
    segments.forEach((segment, index) => {
      const angle = angleOf(index, position);
      if (Math.abs(angle) < spread + DEGREES / 2)
        this.drawLabel(surface, String(segment), angle, at(liveries, index));
    });
  }

  /** The pegs stand on the rim, so they are drawn after it. */
  drawPegs(surface: Surface, position: number): void {
    const { centre, radius, spread } = this.shape;
    for (let index = 0; index < SEGMENTS; index++) {
      const angle = angleOf(index + 0.5, position);
      if (Math.abs(angle) > spread) continue;
      const x = Math.round(centre.x + (radius + 2.5) * sine(angle));
      const y = Math.round(centre.y - (radius + 2.5) * cosine(angle));
      surface.blit(PARTS.get('peg'), x - 2, y - 2);
    }
  }

  /** The characters stay upright, since slanted ones this small look broken. */
  private drawLabel(surface: Surface, label: string, angle: number, [, shade, ink]: Livery): void {
    const { centre, radius } = this.shape;
    const top = Math.round(centre.y - (radius - 9) * cosine(angle)) - 4;
    const slope = sine(angle) / cosine(angle);
    Array.from(label).forEach((character, line) => {
      const y = top + line * LINE_HEIGHT;
      const x = Math.round(centre.x + (centre.y - y - 4) * slope);
      const shadow = ink === C.WHITE ? shade : undefined;
      SEGMENT_FONT.draw(surface, character, x, y, { ink, shadow, align: 'centre' });
    });
  }
}

/** Degrees clockwise from the top, between −180 and 180. */
function angleOf(index: number, position: number): number {
  const turns = (index - position) / SEGMENTS;
  return (turns - Math.round(turns)) * 360;
}
