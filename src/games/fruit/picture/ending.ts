/** After the last of a fixed number of games, a shutter with the score comes down over the chart. */
import type { Clock } from '../../../engine/clock.ts';
import { sum } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { area, centreOf, inset } from '../../../framebuffer/area.ts';
import { dither } from '../../../framebuffer/dither.ts';
import { BOLD, SMALL } from '../../../framebuffer/fonts.ts';
import { CLEAR } from '../../../framebuffer/sprite.ts';
import { Surface } from '../../../framebuffer/surface.ts';
import { CHART_GLASS } from '../layout.ts';
import type { Scorecard } from '../scorecard.ts';
import { pounds } from '../words.ts';
import { BLACK, PALETTE, WHITE } from './art.ts';
import { drawHeap } from './coins.ts';
import { sparkle } from './light.ts';
import { drawPanel } from './panel.ts';

/** In ticks from the last reel's stop. The chart shows the last win first. */
const SHUTTER = { at: 24, ticks: 12 };
const COUNT = { at: 36, ticks: 24 };
const SPARKLING = 180;

const SPARKLES = [
  { x: 14, y: 44 },
  { x: 33, y: 35 },
  { x: 197, y: 35 },
  { x: 216, y: 44 },
];

const GLASS = area(0, 0, CHART_GLASS.width, CHART_GLASS.height);
const MIDDLE = centreOf(GLASS);

export function drawEnding(
  surface: Surface,
  { games, wins }: Scorecard,
  clock: Clock,
  endedAt: number,
): void {
  const shown = Math.round(GLASS.height * clock.progress(endedAt + SHUTTER.at, SHUTTER.ticks));
  if (shown === 0) return;
  const pence = Math.floor(sum(wins) * clock.progress(endedAt + COUNT.at, COUNT.ticks));

  const shutter = new Surface(GLASS);
  drawPanel(shutter, GLASS);
  drawRays(shutter);
  for (const x of [18, 202]) drawHeap(shutter, pence, { x, y: 72 });
  drawLarge(shutter, 'GAME OVER', 7, 2, 'chrome');
  drawLarge(shutter, pounds(pence), 31, 3, 'gold');
  const lettering = { shadow: BLACK, align: 'centre' } as const;
  BOLD.draw(shutter, `WON IN ${counted(games, 'game').toUpperCase()}`, MIDDLE.x, 61, {
    ...lettering,
    ink: PALETTE.colour('lemon', 8),
  });
  const best = Math.max(...wins);
  const remark = best > 0 ? `BEST WIN ${pounds(best)}` : 'BETTER LUCK NEXT TIME';
  SMALL.draw(shutter, remark, MIDDLE.x, 73, { ...lettering, ink: WHITE });
  if (pence > 0) {
    const phase = clock.during(endedAt, SPARKLING) ? clock.twinkle(4, endedAt) : 0;
    SPARKLES.forEach((place, each) => sparkle(shutter, place, phase + each));
  }

  const pixels = shutter.pixels.subarray((GLASS.height - shown) * GLASS.width);
  surface.blit({ width: GLASS.width, height: shown, pixels }, CHART_GLASS.x, CHART_GLASS.y);
}

function drawRays(surface: Surface): void {
  surface.fill(inset(GLASS, 3), (x, y, under) => {
    const [across, down] = [Math.abs(x - MIDDLE.x) / 2, Math.abs(y - MIDDLE.y)];
    const isRay = Math.round((8 * down) / (across + down + 1)) % 2 === 0;
    const light = Math.max(0, 4 - Math.sqrt(across * across + down * down) / 20);
    return PALETTE.lighten(under, dither(isRay ? light : light / 3, x, y));
  });
}

/** Centred lettering of polished metal, which stands out from the glass. */
function drawLarge(surface: Surface, text: string, top: number, scale: number, ramp: string): void {
  const small = new Surface({ width: BOLD.width(text), height: 8 });
  BOLD.draw(small, text, 0, 0, { ink: 1 });
  const large = new Surface({ width: small.width * scale, height: small.height * scale });
  large.clear((x, y) =>
    small.pixels[Math.floor(y / scale) * small.width + Math.floor(x / scale)]
      ? PALETTE.colour(ramp, dither(15 - (7 * y) / large.height, x, y))
      : CLEAR,
  );
  const left = MIDDLE.x - (large.width >> 1);
  for (const across of [-1, 0, 1, 2])
    for (const down of [-1, 0, 1, 2, 3]) surface.blit(large, left + across, top + down, BLACK);
  for (const down of [1, 2]) surface.blit(large, left + 1, top + down, PALETTE.colour(ramp, 5));
  surface.blit(large, left, top);
}
