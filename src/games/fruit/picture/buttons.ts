import type { Clock } from '../../../engine/clock.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { dither } from '../../../framebuffer/dither.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { COLLECT, holdButton, REFILL, START } from '../layout.ts';
import { isWaiting, type Machine } from '../machine.ts';
import { isBroke, stakeSource } from '../rules.ts';
import { BLACK, PALETTE, WHITE } from './art.ts';
import { FLASH_TICKS, lighter } from './light.ts';

/** A ramp, the shade of the face over its lamp, and the shade of the lettering if that is not white. */
type Look = readonly [ramp: string, face: number, ink?: number];

/**
 * The states differ in brightness, for a screen without colour. Lit is dark lettering on a pale face,
 * unlit is dim on dark, and down is white on dark.
 */
const LOOKS = {
  COLLECT: { lit: ['red', 12, 1], unlit: ['red', 3, 7] },
  START: { lit: ['green', 12, 1], unlit: ['green', 1.5, 4], down: ['green', 4] },
  HOLD: { lit: ['lemon', 9, 0], unlit: ['gold', 1.5, 4], down: ['blue', 7] },
  REFILL: { lit: ['sea', 9, 0], unlit: ['wood', 2, 6] },
} satisfies Record<string, Record<string, Look>>;

const START_DOWN_TICKS = 8;

export function drawButtons(surface: Surface, machine: Machine, clock: Clock): void {
  const { playingSince, stoppedAt, bank, holdOffered, scorecard } = machine;
  const flash = (lead = 0): boolean => clock.blink(FLASH_TICKS, stoppedAt - lead);
  const lamp = (label: keyof typeof LOOKS, place: Area, isLit: () => boolean): void => {
    const state = isWaiting(machine) && isLit() ? 'lit' : 'unlit';
    if (state === 'lit') surface.outline(inset(place, -1), lighter(2));
    drawButton(surface, label, place, LOOKS[label][state]);
  };

  lamp('COLLECT', COLLECT, () => bank > 0 && flash());
  machine.reels.forEach(({ held }, position) => {
    if (held) drawButton(surface, 'HELD', holdButton(position), LOOKS.HOLD.down, 2);
    else lamp('HOLD', holdButton(position), () => holdOffered);
  });
  const source = stakeSource(machine);
  if (playingSince !== null && clock.during(playingSince, START_DOWN_TICKS))
    drawButton(surface, 'START', START, LOOKS.START.down, 2);
  // From the bank it flashes in turn with COLLECT, since the player must choose between them.
  else lamp('START', START, () => (source === 'bank' ? flash(FLASH_TICKS) : source !== null));
  if (!scorecard) lamp('REFILL', REFILL, () => isBroke(machine));
}

/** Coloured plastic over a lamp, pressed in by `depth` pixels. */
function drawButton(surface: Surface, label: string, place: Area, look: Look, depth = 0): void {
  const [ramp, shade, ink] = look;
  const { x, y, width, height } = place;
  const face = area(x + 1, y + 1 + depth, width - 2, height - 2 - depth);
  const centre = centreOf(face);
  surface.fill(area(x + 1, y, width - 2, height), BLACK);
  surface.fill(area(x, y + 1, width, height - 2), BLACK);
  surface.fill(face, (column, row) => {
    const [across, down] = [(column - centre.x) / width, (row - centre.y) / height];
    const light = shade * (1 - 0.8 * across * across - 0.5 * down * down);
    return PALETTE.colour(ramp, dither(light, column, row));
  });
  surface.fill({ ...face, height: 1 }, lighter(depth > 0 ? 8 : 2));
  surface.fill(
    area(face.x, y + height - 4 + depth, face.width, 3 - depth),
    lighter(-Math.ceil(shade / 3)),
  );
  const font = height < START.height ? SMALL : BOLD;
  font.draw(surface, label, centre.x, y + 4 + depth, {
    align: 'centre',
    ink: ink === undefined ? WHITE : PALETTE.colour(ramp, ink),
  });
}
