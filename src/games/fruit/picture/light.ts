/** Light and shade, and the rhythms that the machine's lamps share. */
import type { Clock } from '../../../engine/clock.ts';
import { at } from '../../../engine/lists.ts';
import { area, inset, type Point } from '../../../framebuffer/area.ts';
import { dither } from '../../../framebuffer/dither.ts';
import type { Paint, Surface } from '../../../framebuffer/surface.ts';
import type { Machine } from '../machine.ts';
import { POUND } from '../rules.ts';
import { PALETTE, PARTS } from './art.ts';

/** Each half of a button's flash. Under three flashes a second is safe for photosensitive eyes. */
export const FLASH_TICKS = 16;
export const WIN_FLASH_TICKS = 9;

export function lighter(shades: number): Paint {
  return (_x, _y, under) => PALETTE.lighten(under, shades);
}

export function dimmer(share: number): Paint {
  return (x, y, under) => PALETTE.dim(under, share, x, y);
}

/** Lightens what is around a point, by `shades` at its centre. */
export function glow(surface: Surface, centre: Point, radius: number, shades: number): void {
  surface.fill(inset(area(centre.x, centre.y, 1, 1), -radius), (x, y, under) => {
    const across = x - centre.x;
    const down = y - centre.y;
    const strength = 1 - Math.sqrt(across * across + down * down) / radius;
    return strength > 0 ? PALETTE.lighten(under, dither(shades * strength, x, y)) : under;
  });
}

const SPARKLE = ['sparkle-1', 'sparkle-2', 'sparkle-3', 'sparkle-2'];

export function sparkle(surface: Surface, { x, y }: Point, phase: number): void {
  surface.blit(PARTS.get(at(SPARKLE, phase % SPARKLE.length)), x - 3, y - 3);
}

/** Whether the last win is still being made much of. */
export function isCelebrating({ lastWin, stoppedAt }: Machine, clock: Clock): boolean {
  if (!lastWin) return false;
  const flashes = lastWin.pence >= POUND ? 8 : 4;
  return clock.during(stoppedAt, flashes * 2 * WIN_FLASH_TICKS);
}
