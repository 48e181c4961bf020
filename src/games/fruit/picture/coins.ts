/** The money that can be seen: in the hand, in the bank's heap, and in the air between. */
import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { centreOf, type Area, type Point } from '../../../framebuffer/area.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { COIN_SLOT, COIN_TRAY, POUND_COIN, PURSE, TEN_PENCE_COIN } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { canInsert, POUND, STAKE } from '../rules.ts';
import { PARTS } from './art.ts';
import { dimmer } from './light.ts';

/** The heap's stacks from back to front: where each stands, and how high it can grow. */
const STACKS = [
  { x: 0, y: 0, coins: 7 },
  { x: -11, y: 0, coins: 4 },
  { x: 11, y: 0, coins: 5 },
  { x: -5, y: 3, coins: 1 },
  { x: 8, y: 3, coins: 1 },
];

interface Flight {
  from: Point;
  to: Point;
  /** How far it rises above the straight line. */
  lift: number;
  ticks: number;
}

const TO_PURSE: Flight = {
  from: COIN_TRAY,
  to: { x: centreOf(PURSE).x, y: PURSE.y + 8 },
  lift: 80,
  ticks: 26,
};
const PAYOUT = { mostCoins: 8, ticksApart: 4 };

export function drawCoinsInHand(surface: Surface, machine: Machine): void {
  drawCoinInHand(surface, 'pound', POUND_COIN, canInsert(machine, POUND));
  drawCoinInHand(surface, 'ten-pence', TEN_PENCE_COIN, canInsert(machine, STAKE));
}

export function drawCoins(surface: Surface, machine: Machine, clock: Clock): void {
  const { inserted, collected } = machine;
  surface.blit(PARTS.get('purse'), PURSE.x, PURSE.y);

  if (inserted) {
    const from = centreOf(inserted.coin === POUND ? POUND_COIN : TEN_PENCE_COIN);
    const toSlot = { from, to: COIN_SLOT, lift: 22, ticks: 12 };
    drawFlight(surface, clock, toSlot, inserted.at, inserted.coin);
  }
  if (collected) {
    let left = collected.pence;
    for (let paid = 0; left > 0 && paid < PAYOUT.mostCoins; paid++) {
      const coin = left >= POUND ? POUND : STAKE;
      drawFlight(surface, clock, TO_PURSE, collected.at + paid * PAYOUT.ticksApart, coin);
      left -= coin;
    }
  }
}

/** It is printed on the glass and lit from below, ever more slowly: 5p shows, and £10 fills it. */
export function drawHeap(surface: Surface, pence: number, foot: Point): void {
  const fullness = Math.min(1, Math.sqrt(pence / (10 * POUND)));
  drawStacks(surface, 'stacked-coin', 1, foot);
  drawStacks(surface, 'stacked-coin-lit', fullness, foot);
}

function drawStacks(surface: Surface, name: string, fullness: number, foot: Point): void {
  STACKS.forEach(({ x, y, coins }, stack) => {
    const height = stack === 0 ? Math.ceil(coins * fullness) : Math.round(coins * fullness);
    for (const level of range(height)) {
      surface.blit(PARTS.get(name), foot.x + x + (level % 3 === 1 ? 1 : 0), foot.y + y - level * 3);
    }
  });
}

function drawCoinInHand(surface: Surface, name: string, { x, y }: Area, usable: boolean): void {
  const coin = PARTS.get(name);
  surface.blit(coin, x + 1, y + 1, dimmer(0.45));
  surface.blit(coin, x, y);
  if (!usable) surface.blit(coin, x, y, dimmer(0.4));
}

function drawFlight(
  surface: Surface,
  clock: Clock,
  flight: Flight,
  start: number,
  coin: number,
): void {
  const { from, to, lift, ticks } = flight;
  if (!clock.during(start, ticks)) return;
  const share = clock.progress(start, ticks);
  const x = from.x + (to.x - from.x) * share;
  const y = from.y + (to.y - from.y) * share - 4 * lift * share * (1 - share);
  const sprite = PARTS.get(`${coin === POUND ? 'gold' : 'silver'}-${clock.beat(2, start) % 4}`);
  surface.blit(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
}
