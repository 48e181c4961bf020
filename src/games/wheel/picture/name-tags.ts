/** A tag for each of up to sixty players, as large as their number allows. */
import { area, centreOf, type Area } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import * as C from './colours.ts';
import { rounded } from './widgets.ts';

export interface NameTag {
  name: string;
  isLit?: boolean;
  isStruck?: boolean;
}

const LARGE = { font: BOLD, columns: 4, letter: 7, least: 11, most: 17 };
const SMALLER = { font: SMALL, columns: 6, letter: 5, most: 12 };

export function drawNameTags(surface: Surface, room: Area, tags: readonly NameTag[]): void {
  const fitsLarge = Math.ceil(tags.length / LARGE.columns) * LARGE.least <= room.height;
  const { font, columns, letter, most } = fitsLarge ? LARGE : SMALLER;
  const rows = Math.ceil(tags.length / columns);
  const across = Math.floor(room.width / columns);
  const down = Math.min(most, Math.floor(room.height / rows));
  const top = room.y + ((room.height - rows * down) >> 1);
  tags.forEach(({ name, isLit, isStruck }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, tags.length - row * columns);
    const left = centreOf(room).x - ((inRow * across) >> 1) + (index % columns) * across;
    const gap = down > 11 ? 2 : Number(down > 7);
    const place = area(left + 1, top + row * down, across - 2, down - gap);
    const y = place.y + ((place.height - letter) >> 1);
    rounded(surface, place, isLit ? C.YELLOW : isStruck ? C.DARK_RED : C.BLACK);
    if (isStruck) surface.fill(area(place.x + 2, y + (letter >> 1), place.width - 4, 1), C.RED);
    font.draw(surface, name, centreOf(place).x, y, {
      ink: isLit ? C.BLACK : C.WHITE,
      align: 'centre',
    });
  });
}
