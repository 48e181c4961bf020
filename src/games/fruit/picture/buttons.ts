import type { Clock } from '../../../engine/clock.ts';
import { centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { COLLECT, holdButton, SIGN, START } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { nextStep, stakeSource, type NextStep } from '../rules.ts';
import { isOver } from '../scorecard.ts';
import { PALETTE, PARTS, WHITE } from './art.ts';
import { FLASH_TICKS, lighter } from './light.ts';

interface Button {
  label: string;
  ramp: string;
  /** Its lettering when lit. */
  ink: number;
  unlitShade: number;
}

const BUTTONS = {
  collect: { label: 'COLLECT', ramp: 'red', ink: WHITE, unlitShade: 9 },
  start: { label: 'START', ramp: 'green', ink: WHITE, unlitShade: 8 },
  hold: { label: 'HOLD', ramp: 'lemon', ink: PALETTE.colour('gold', 1), unlitShade: 5 },
  held: { label: 'HELD', ramp: 'blue', ink: WHITE, unlitShade: 9 },
} satisfies Record<string, Button>;

type State = 'unlit' | 'lit' | 'down';

const START_DOWN_TICKS = 8;

const ADVICE: Record<NextStep, string[]> = {
  start: ['PRESS', 'START'],
  insert: ['INSERT', 'COIN'],
  refill: ['REFILL', 'PURSE'],
  collect: ['TAKE', 'BANK'],
};

export function drawButtons(surface: Surface, machine: Machine, clock: Clock): void {
  const { playingSince, stoppedAt, bank, holdOffered } = machine;
  const isWaiting = playingSince === null && !isOver(machine);
  const flash = (lead = 0): boolean => clock.blink(FLASH_TICKS, stoppedAt - lead);
  const litIf = (lit: boolean): State => (lit ? 'lit' : 'unlit');

  drawButton(surface, 'collect', COLLECT, litIf(isWaiting && bank > 0 && flash()));
  machine.reels.forEach(({ held }, position) => {
    if (held) drawButton(surface, 'held', holdButton(position), 'down');
    else drawButton(surface, 'hold', holdButton(position), litIf(holdOffered));
  });
  if (playingSince === null) {
    // From the bank it flashes in turn with COLLECT, since the player must choose between them.
    const source = isWaiting ? stakeSource(machine) : null;
    drawButton(
      surface,
      'start',
      START,
      litIf(source === 'bank' ? flash(FLASH_TICKS) : source !== null),
    );
  } else {
    const down = clock.during(playingSince, START_DOWN_TICKS);
    drawButton(surface, 'start', START, down ? 'down' : 'unlit');
  }
}

function drawButton(surface: Surface, name: keyof typeof BUTTONS, place: Area, state: State): void {
  const { label, ramp, ink, unlitShade } = BUTTONS[name];
  const lit = state !== 'unlit';
  if (lit) surface.outline(inset(place, -1), lighter(2));
  surface.blit(PARTS.get(lit ? `${name}-${state}` : name), place.x, place.y);
  BOLD.draw(surface, label, centreOf(place).x, place.y + (state === 'down' ? 6 : 4), {
    align: 'centre',
    ink: lit ? ink : PALETTE.colour(ramp, unlitShade),
    shadow: lit && ink !== WHITE ? undefined : PALETTE.colour(ramp, lit ? 2 : 0),
  });
}

/** The sign beside the reels, which says what to do next. */
export function drawSign(surface: Surface, machine: Machine): void {
  const { x } = centreOf(SIGN);
  const lit = machine.holdOffered;
  surface.blit(PARTS.get(lit ? 'sign-lit' : 'sign'), SIGN.x, SIGN.y);
  const [font, ink] = lit ? [BOLD, PALETTE.colour('red', 5)] : [SMALL, PALETTE.colour('gold', 13)];
  advice(machine).forEach((word, line) => {
    font.draw(surface, word, x, SIGN.y + (lit ? 2 : 3) + line * 8, { ink, align: 'centre' });
  });
}

function advice(machine: Machine): string[] {
  if (isOver(machine)) return ['THANK', 'YOU'];
  if (machine.holdOffered) return ['HOLD', 'NOW!'];
  if (machine.playingSince !== null) return ['GOOD', 'LUCK!'];
  return ADVICE[nextStep(machine)];
}
