/** The boxes, buttons and lettering that all the game's screens are built from. */
import type { Clock } from '../../../engine/clock.ts';
import type { Control } from '../../../engine/controls.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import { CLEAR } from '../../../framebuffer/sprite.ts';
import { Surface, type Paint } from '../../../framebuffer/surface.ts';
import { SCREEN } from '../../../machines/atari-st/computer.ts';
import type { St } from '../st.ts';
import { BACKDROPS, HEADLINE_FONT, TEXT_FONT } from './art.ts';
import * as C from './colours.ts';
import { STAGE } from './layout.ts';

export const MIDDLE = SCREEN.width / 2;

export const CURSOR_TICKS = 25;

export const LINE_HEIGHT = 9;

export interface Bevel {
  face: Paint;
  light: number;
  shade: number;
}

export const WHITE_KEY: Bevel = { face: C.WHITE, light: C.WHITE, shade: C.LIGHT_GREY };
export const RED_KEY: Bevel = { face: C.RED, light: C.GOLD, shade: C.DARK_RED };

export const GREEN_KEY: Bevel = { face: C.GREEN, light: C.WHITE, shade: C.DARK_GREEN };

export function chequer(one: number, other: number): Paint {
  return (x, y) => ((x + y) & 1 ? one : other);
}

/** GEM's light print drops every other pixel, which this small would be unreadable. */
export const LIGHT_PRINT = chequer(C.LIGHT_GREY, C.DARK_GREY);

/** With its corner pixels left off. */
export function rounded(surface: Surface, { x, y, width, height }: Area, paint: Paint): void {
  surface.fill(area(x + 1, y, width - 2, height), paint);
  surface.fill(area(x, y + 1, width, height - 2), paint);
}

export function bevel(surface: Surface, place: Area, { face, light, shade }: Bevel): void {
  surface.fill(place, shade);
  surface.fill({ ...place, width: place.width - 1, height: place.height - 1 }, light);
  surface.fill(inset(place, 1), face);
}

export function plate(surface: Surface, place: Area, look: Bevel): void {
  rounded(surface, place, C.BLACK);
  bevel(surface, inset(place, 1), look);
}

export function gilded(surface: Surface, place: Area, face: Paint): void {
  const { x, y, width, height } = place;
  rounded(surface, { ...place, x: x + 1, y: y + 1 }, C.BLACK);
  rounded(surface, place, C.GOLD);
  surface.fill(area(x + 1, y, width - 2, 1), C.YELLOW);
  surface.fill(area(x + 1, y + height - 1, width - 2, 1), C.BROWN);
  surface.fill(inset(place, 1), face);
}

/** A black box under a blue heading. */
export function gauge(surface: Surface, place: Area, heading: string): void {
  rounded(surface, place, C.SKY);
  surface.fill(inset(place, 1), C.BLACK);
  surface.fill({ ...inset(place, 1), height: 8 }, C.BLUE);
  const centred = place.width < 60;
  SMALL.draw(surface, heading, centred ? centreOf(place).x : place.x + 3, place.y + 2, {
    ink: C.LIGHT_BLUE,
    align: centred ? 'centre' : 'left',
  });
}

/** Lines of text, centred both ways. */
export function caption(
  surface: Surface,
  text: string,
  place: Area,
  ink: Paint,
  shadow?: number,
): void {
  const lines = text.split('\n').filter((line) => line !== '');
  const top = place.y + ((place.height - lines.length * LINE_HEIGHT + 2) >> 1);
  lines.forEach((line, index) => {
    TEXT_FONT.draw(surface, line, centreOf(place).x, top + index * LINE_HEIGHT, {
      ink,
      shadow,
      align: 'centre',
    });
  });
}

export function messageBox(surface: Surface, place: Area, message: string): void {
  plate(surface, place, { face: C.LIGHT_BLUE, light: C.WHITE, shade: C.SKY });
  caption(surface, message, place, C.NAVY);
}

/** The answer that Return gives is the red one. */
export function answerButtons(surface: Surface, controls: readonly Control[]): void {
  for (const { id, label, cap, keys, area: place } of controls) {
    if (!place) continue;
    const usual = keys.includes('Enter');
    const look = usual || id === 'wrong' ? RED_KEY : id === 'right' ? GREEN_KEY : WHITE_KEY;
    plate(surface, place, look);
    caption(surface, (cap ?? label).toUpperCase(), place, look === RED_KEY ? C.WHITE : C.BLACK);
  }
}

/** From the top of a letter down. */
const GILDING = Array.from('5558888999998888', (digit) => parseInt(digit, 16));

/** Gilding takes twenty passes over the letters, so the headlines in use are kept. */
const headlines = new Map<string, Surface>();
const MOST_HEADLINES = 32;

export function headline(surface: Surface, text: string, x: number, y: number): void {
  const sprite = headlines.get(text) ?? gild(text);
  surface.blit(sprite, x - ((sprite.width - 4) >> 1) - 1, y - 1);
}

function gild(text: string): Surface {
  const sprite = new Surface({ width: HEADLINE_FONT.width(text) + 4, height: GILDING.length + 4 });
  sprite.clear(CLEAR);
  HEADLINE_FONT.draw(sprite, text, 2, 3, { ink: C.DARK_RED, outline: C.BLACK });
  HEADLINE_FONT.draw(sprite, text, 1, 1, {
    ink: (_, row) => GILDING[row - 1] ?? C.GOLD,
    shadow: C.RED,
    outline: C.BLACK,
  });
  if (headlines.size === MOST_HEADLINES) headlines.clear();
  headlines.set(text, sprite);
  return sprite;
}

/** Text that is being typed, on its underscores and centred on `x`. */
export function drawField(
  surface: Surface,
  clock: Clock,
  text: string,
  length: number,
  x: number,
  y: number,
  ink: number,
  font = BOLD,
): void {
  const { width } = font.glyph('_');
  const left = x - (length * width) / 2;
  font.draw(surface, text.padEnd(length, '_'), left, y, { ink });
  if (clock.blink(CURSOR_TICKS))
    surface.fill(area(left + text.length * width - 1, y - 1, 1, width + 1), ink);
}

export function drawStage(surface: Surface, heading: string): void {
  surface.copy(BACKDROPS.get('stage'));
  headline(surface, heading, MIDDLE, 5);
}

/** The foot of a stage screen: the message, and the buttons that answer it. */
export function drawQuestion(surface: Surface, { message, offered }: St): void {
  messageBox(surface, STAGE.message, message);
  answerButtons(surface, offered);
}
