import { inset, type Area } from '../../../framebuffer/area.ts';
import { dither } from '../../../framebuffer/dither.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { BLACK, PALETTE } from './art.ts';

/** Blue glass in a gold frame, as on the cabinet. */
export function drawPanel(surface: Surface, place: Area): void {
  const downwards =
    (ramp: string, top: number, bottom: number) =>
    (x: number, y: number): number =>
      PALETTE.colour(ramp, dither(top + ((bottom - top) * (y - place.y)) / place.height, x, y));
  surface.fill(place, downwards('blue', 5, 2));
  surface.outline(place, PALETTE.colour('gold', 1));
  surface.outline(inset(place, 1), downwards('gold', 14, 7));
  surface.outline(inset(place, 2), BLACK);
}
