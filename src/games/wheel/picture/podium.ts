import { at } from '../../../engine/lists.ts';
import { area, type Area } from '../../../framebuffer/area.ts';
import type { Font } from '../../../framebuffer/font.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { PARTS } from './art.ts';
import * as C from './colours.ts';
import { gilded, GREEN_KEY, MIDDLE, plate, RED_KEY, WHITE_KEY, type Bevel } from './widgets.ts';

export const PODIUM_FLOOR = 142;

const HEIGHT = 34;

/** For up to three, and for four, five and six. */
const SIZES = [
  { pitch: 90, width: 84, margin: 4 },
  { pitch: 78, width: 76, margin: 4 },
  { pitch: 62, width: 60, margin: 3 },
  { pitch: 53, width: 53, margin: 1 },
];

const LIVERIES: Bevel[] = [
  RED_KEY,
  { face: C.GOLD, light: C.YELLOW, shade: C.BROWN },
  { face: C.SKY, light: C.LIGHT_BLUE, shade: C.BLUE },
  GREEN_KEY,
  { face: C.MAGENTA, light: C.WHITE, shade: C.DARK_RED },
  { ...WHITE_KEY, face: C.LIGHT_GREY, shade: C.DARK_GREY },
];

/** A player's desk, `rise` pixels taller than the least. Returns its black display. */
export function drawPodium(surface: Surface, seat: number, seats: number, rise: number): Area {
  const { pitch, width, margin } = at(SIZES, Math.max(0, seats - 3));
  const x = Math.round(MIDDLE - width / 2 + (seat - (seats - 1) / 2) * pitch);
  const y = PODIUM_FLOOR - HEIGHT - rise;
  const display = area(x + margin, y + 4, width - 2 * margin, 25);
  plate(surface, area(x, y, width, HEIGHT + rise), at(LIVERIES, seat));
  gilded(surface, display, C.BLACK);
  const bulbs = Math.floor((width - 8) / 9);
  const left = x + ((width - bulbs * 9) >> 1) + 3;
  for (let row = y + HEIGHT + 1; row < PODIUM_FLOOR - 7; row += 11) {
    for (let bulb = 0; bulb < bulbs; bulb++)
      surface.blit(PARTS.get('bulb-lit'), left + bulb * 9, row);
  }
  return display;
}

/** The larger font, if every one of these fits a display in it. */
export function fontFor(display: Area, texts: readonly string[]): Font {
  return texts.every((text) => BOLD.width(text) <= display.width - 4) ? BOLD : SMALL;
}
