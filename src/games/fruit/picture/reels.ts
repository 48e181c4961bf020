import type { Clock } from '../../../engine/clock.ts';
import { at } from '../../../engine/lists.ts';
import { inset, type Area } from '../../../framebuffer/area.ts';
import { drawReelFrame } from '../../../framebuffer/reel-strip.ts';
import type { Sprite } from '../../../framebuffer/sprite.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { reelWindow } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { frameOf, fruitOf } from '../reel.ts';
import { STRIPS } from '../rules.ts';
import { PALETTE, PARTS, SYMBOLS } from './art.ts';
import { isCelebrating, sparkle } from './light.ts';

const PAY_LINE = { x: 63, y: 165 };

/** Each strip's 32 frames, each drawn when a reel first shows it. */
const framesByStrip: Sprite[][] = [];

export function drawReels(surface: Surface, machine: Machine, clock: Clock): void {
  machine.reels.forEach((reel, position) => {
    const place = reelWindow(position);
    const frame = frameOf(reel, (tick) => clock.beat(1, tick));
    surface.blit(pictureOf(reel.strip, frame), place.x, place.y);
    const won = fruitOf(reel) === machine.lastWin?.fruit;
    if (reel.held || won) drawBorder(surface, place, reel.held ? 'blue' : 'gold');
    if (reel.held) surface.blit(PARTS.get('padlock'), place.x + 12, place.y + 47);
    if (!won || !isCelebrating(machine, clock)) return;

    const phase = clock.twinkle(4, machine.stoppedAt) + position;
    sparkle(surface, { x: place.x + 2, y: place.y + 12 }, phase);
    sparkle(surface, { x: place.x + place.width - 3, y: place.y + 49 }, phase + 2);
  });
  surface.blit(PARTS.get('pay-line'), PAY_LINE.x, PAY_LINE.y);
}

export function pictureOf(strip: number, frame: number): Sprite {
  return ((framesByStrip[strip] ??= [])[frame] ??= drawFrame(strip, frame));
}

function drawFrame(strip: number, frame: number): Sprite {
  const { width, height } = reelWindow(0);
  const middle = (height - 1) / 2;
  const symbols = at(STRIPS, strip).map((fruit) => SYMBOLS.get(fruit));
  return drawReelFrame(symbols, frame, {
    width,
    height,
    paper: PALETTE.colour('cream', 13),
    shading(x, y, under) {
      const curve = Math.max(0, Math.abs(y - middle) / middle - 0.36);
      const edge = x === 0 || x === width - 1 ? 0.2 : 0;
      return PALETTE.dim(under, 1 - 1.1 * curve * Math.sqrt(curve) - edge, x, y);
    },
  });
}

function drawBorder(surface: Surface, place: Area, ramp: string): void {
  surface.outline(inset(place, -1), PALETTE.colour(ramp, 13));
  surface.outline(place, PALETTE.colour(ramp, 10));
}
