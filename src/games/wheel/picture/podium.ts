import { at } from '../../../engine/lists.ts';
import { area, type Area } from '../../../framebuffer/area.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { PARTS } from './art.ts';
import * as C from './colours.ts';
import { gilded, MIDDLE, plate, RED_KEY, type Bevel } from './furniture.ts';

export const PODIUM_FLOOR = 142;

const WIDTH = 84;
const HEIGHT = 34;
const PITCH = 90;

const LIVERIES: Bevel[] = [
  RED_KEY,
  { face: C.GOLD, light: C.YELLOW, shade: C.BROWN },
  { face: C.SKY, light: C.LIGHT_BLUE, shade: C.BLUE },
];

/** A player's desk, `rise` pixels taller than the least. Returns its black display. */
export function drawPodium(surface: Surface, seat: number, seats: number, rise: number): Area {
  const x = MIDDLE - WIDTH / 2 + (seat - (seats - 1) / 2) * PITCH;
  const y = PODIUM_FLOOR - HEIGHT - rise;
  const display = area(x + 4, y + 4, WIDTH - 8, 25);
  plate(surface, area(x, y, WIDTH, HEIGHT + rise), at(LIVERIES, seat));
  gilded(surface, display, C.BLACK);
  for (let row = y + HEIGHT + 1; row < PODIUM_FLOOR - 7; row += 11) {
    for (let bulb = 0; bulb < 8; bulb++) surface.blit(PARTS.get('bulb-lit'), x + 9 + bulb * 9, row);
  }
  return display;
}
