/** Inside's pictures, made from the machine's own art. */
import { at, range } from '../../../../engine/lists.ts';
import { area, contains, inset, type Area, type Size } from '../../../../framebuffer/area.ts';
import {
  drawReelFrame,
  FRAMES_PER_SYMBOL,
  REEL_FRAMES,
  symbolTop,
} from '../../../../framebuffer/reel-strip.ts';
import { Surface, type Frame, type Paint } from '../../../../framebuffer/surface.ts';
import { PALETTE, SYMBOLS } from '../../../../games/fruit/picture/art.ts';
import { pictureOf } from '../../../../games/fruit/picture/reels.ts';
import { STOPS, STRIPS, type Fruit } from '../../../../games/fruit/rules.ts';
import type { ReelView } from './decoding.ts';

const CELL = 31;
const ICON = 18;
const SCENE = { width: 196, height: 304 };

function blank(size: Size, ramp: string, shade: number): Surface {
  const surface = new Surface(size, PALETTE.bytes);
  surface.clear(PALETTE.colour(ramp, shade));
  return surface;
}

/** The middle of each of a strip's frames, four to a row. */
export function drawFrames(strip: number): Frame {
  const symbols = at(STRIPS, strip - 1).map((fruit) => SYMBOLS.get(fruit));
  const surface = blank({ width: FRAMES_PER_SYMBOL * CELL, height: STOPS * CELL }, 'chrome', 0);
  for (const frame of range(REEL_FRAMES)) {
    const picture = drawReelFrame(symbols, frame, {
      width: CELL - 1,
      height: CELL - 1,
      paper: PALETTE.colour('cream', 13),
      shading: (_x, _y, under) => under,
    });
    const [column, row] = [frame % FRAMES_PER_SYMBOL, Math.floor(frame / FRAMES_PER_SYMBOL)];
    surface.blit(picture, column * CELL, row * CELL);
  }
  return surface;
}

export function drawIcon(fruit: Fruit): Frame {
  const surface = blank({ width: ICON, height: ICON }, 'cream', 13);
  surface.blit(SYMBOLS.get(`${fruit}-small`), 0, 0);
  return surface;
}

/** Where a reel's window is, in either version. */
const windowOf = (position: number): Area => area(20 + position * 60, 125, 37, 62);

/** The dotted box that marks one object. */
function dotted(ramp: string, shade: number): Paint {
  const ink = PALETTE.colour(ramp, shade);
  return (x, y, under) => ((x + y) % 4 < 2 ? ink : under);
}

/** Every fruit is an object, behind a mask. Here the masks are half clear, to show what they hide. */
export function drawFirstVersion(reels: readonly ReelView[]): Frame {
  const surface = blank(SCENE, 'chrome', 1);
  const maskInk = PALETTE.colour('blue', 5);
  reels.forEach(({ strip, frame }, position) => {
    const hole = windowOf(position);
    surface.fill(hole, PALETTE.colour('cream', 13));
    at(STRIPS, strip - 1).forEach((fruit, entry) => {
      const place = area(hole.x + 2, hole.y + 15 + symbolTop(entry, frame), 32, 32);
      surface.blit(SYMBOLS.get(fruit), place.x, place.y);
      surface.outline(place, dotted('gold', 12));
    });
    const mask = area(hole.x - 8, 6, hole.width + 16, SCENE.height - 12);
    surface.fill(mask, (x, y, under) =>
      contains(hole, { x, y }) || (x + y) % 2 ? under : maskInk,
    );
    for (const edge of [mask, inset(hole, -1)]) surface.outline(edge, PALETTE.colour('blue', 12));
  });
  return surface;
}

/** Each reel is one object, which shows one of its frames. */
export function drawSecondVersion(reels: readonly ReelView[]): Frame {
  const surface = blank(SCENE, 'chrome', 1);
  reels.forEach(({ strip, frame }, position) => {
    const place = windowOf(position);
    surface.blit(pictureOf(strip - 1, frame), place.x, place.y);
    surface.outline(inset(place, -2), dotted('gold', 12));
  });
  return surface;
}
