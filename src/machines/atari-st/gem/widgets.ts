/** GEM's boxes, buttons and text, in the black and white of whichever palette is set. */
import icons from '../../../../assets/atari-st/gem.txt?raw';
import type { Control } from '../../../engine/controls.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import { Sheet } from '../../../framebuffer/sheet.ts';
import type { Paint, Surface } from '../../../framebuffer/surface.ts';
import type { Palette } from '../palette.ts';

export const CELL = 8;

/** An icon's ink is `#`, and the white of its mask is `o`. */
const ICONS = new Sheet(
  icons,
  new Map([
    ['#', 1],
    ['o', 0],
  ]),
);

export interface Button extends Control {
  area: Area;
}

/** Unavailable text: every other pixel of it. */
export function light(ink: number): Paint {
  return (x, y, under) => ((x + y) & 1 ? under : ink);
}

/** A pen for one surface and palette. */
export class Gem {
  readonly white: number;
  readonly black: number;

  constructor(
    readonly surface: Surface,
    { white, black }: Palette,
  ) {
    this.white = white;
    this.black = black;
  }

  /** White or, selected, black, inside a border that lies outside the area. */
  box(place: Area, border = 1, selected = false): void {
    this.surface.fill(inset(place, -border), this.black);
    if (!selected) this.surface.fill(place, this.white);
  }

  dialog(place: Area): void {
    this.box(inset(place, -2));
    this.box(inset(place, 2), 2);
  }

  /** A fill pattern of sparse dots, for title bars and the tracks of scroll bars. */
  stipple(place: Area): void {
    this.surface.fill(place, (x, y) => (y & 1 && (x + y) % 4 === 1 ? this.black : this.white));
  }

  titleBar(place: Area, title: string): void {
    const width = (title.length + 2) * CELL;
    this.box(place);
    this.stipple(place);
    this.surface.fill({ ...place, x: centreOf(place).x - width / 2, width }, this.white);
    this.centred(title, { ...place, y: place.y + 1 });
  }

  text(text: string, x: number, y: number, ink: Paint = this.black): void {
    BOLD.draw(this.surface, text, x, y, { ink });
  }

  centred(text: string, place: Area, ink: Paint = this.black): void {
    const { x, y } = centreOf(place);
    BOLD.draw(this.surface, text, x, y - CELL / 2, { ink, align: 'centre' });
  }

  /** The default button, which Return presses, has the thicker border. */
  button({ label, enabled, keys, area: place }: Button): void {
    const border = keys.includes('Enter') ? 3 : 2;
    this.box(inset(place, 3), border);
    this.centred(label, place, enabled ? this.black : light(this.black));
  }

  /** Text on its template of underscores, with the cursor after it. */
  field(
    text: string,
    length: number,
    x: number,
    y: number,
    cursor: number | null = text.length,
  ): void {
    this.text(text.padEnd(length, '_'), x, y);
    if (cursor !== null)
      this.surface.fill(area(x + cursor * CELL - 1, y - 2, 1, CELL + 4), this.black);
  }

  icon(name: string, x: number, y: number, selected = false): void {
    const icon = ICONS.get(name);
    this.surface.blit(icon, x, y, (column, row) =>
      (icon.pixels[(row - y) * icon.width + column - x] === 1) !== selected
        ? this.black
        : this.white,
    );
  }

  /** A window's closer or one of its arrows: a small icon in a box. */
  gadget(name: string, place: Area): void {
    const { x, y } = centreOf(place);
    this.box(inset(place, 1));
    this.icon(name, x - 3, y - 3);
  }

  /** A vertical scroll bar, for `shown` of `total` rows from row `first`. */
  scrollBar(
    { up, down }: { up: Area; down: Area },
    first: number,
    shown: number,
    total: number,
  ): void {
    const track = area(up.x + 1, up.y + up.height, up.width - 2, down.y - up.y - up.height);
    const share = track.height / Math.max(shown, total);
    const height = Math.max(CELL, Math.round(shown * share));
    const top = Math.min(Math.round(first * share), track.height - height);
    this.box(track);
    this.stipple(track);
    this.box({ ...track, y: track.y + top, height });
    this.gadget('up', up);
    this.gadget('down', down);
  }
}

/** A button's area, which takes in its border, from the place of its lettering. */
export function buttonArea(x: number, y: number, width: number): Area {
  return inset(area(x, y, width, CELL + 2), -3);
}
