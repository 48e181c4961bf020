/** The play screen's scores, and a lone player's lives. */
import { range } from '../../../engine/lists.ts';
import { area, centreOf, type Area } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { MOST_PLAYERS } from '../rules.ts';
import type { Contest, Round } from '../show/contest.ts';
import { NARROW_FONT, PARTS } from './art.ts';
import * as C from './colours.ts';
import { gauge } from './widgets.ts';
import { PLAY } from './layout.ts';

const ROW_HEIGHT = 8;
const MOST_FREE_SPINS_SHOWN = 9;

export function drawScores(surface: Surface, contest: Contest, round: Round): void {
  (contest.players.length > MOST_PLAYERS ? drawTeams : drawPlayers)(surface, contest, round);
}

function drawPlayers(surface: Surface, { players, turn }: Contest, { seats }: Round): void {
  const { scores, totals } = PLAY;
  gauge(surface, scores, 'CURRENT ROUND');
  gauge(surface, totals, 'PLAYER TOTALS');
  SMALL.draw(surface, 'FS', totals.x + totals.width - 13, totals.y + 2, { ink: C.YELLOW });
  players.forEach(({ name, roundScore, total, freeSpins }, seat) => {
    const down = 12 + seat * ROW_HEIGHT;
    const row = ({ x, y }: Area, amount: number, right: number, playing: boolean): void => {
      SMALL.draw(surface, name, x + 3, y + down, { ink: playing ? C.WHITE : C.DARK_GREY });
      if (playing)
        SMALL.draw(surface, `$${amount}`, x + right, y + down, { ink: C.YELLOW, align: 'right' });
    };
    if (seat === turn)
      surface.fill(area(scores.x + 1, scores.y + down - 2, scores.width - 2, 9), C.DARK_RED);
    row(scores, roundScore, 103, seats.includes(seat));
    row(totals, total, 95, true);
    drawFreeSpins(surface, freeSpins, totals.x + 97, totals.y + down - 1);
  });
}

/** Four to six share one table, in narrow figures if their names or sums are long. */
function drawTeams(surface: Surface, { players, turn }: Contest, { seats }: Round): void {
  const { x, y, width, height } = PLAY.teams;
  const isRoomy = players.every(
    ({ name, roundScore, total }) => name.length <= 6 && roundScore < 10_000 && total < 100_000,
  );
  const figures = (amount: number, end: number, top: number, ink: number): void => {
    const [font, down] = isRoomy ? [SMALL, 1] : [NARROW_FONT, 0];
    font.draw(surface, String(amount), x + end, top + down, { ink, align: 'right' });
  };
  gauge(surface, PLAY.teams, 'TEAM');
  const heading = { ink: C.LIGHT_BLUE, align: 'right' } as const;
  SMALL.draw(surface, 'ROUND', x + 66, y + 2, heading);
  SMALL.draw(surface, 'TOTAL', x + width - 3, y + 2, { ...heading, ink: C.YELLOW });
  const pitch = Math.floor((height - 11) / players.length);
  players.forEach(({ name, roundScore, total, freeSpins }, seat) => {
    const band = area(x + 1, y + 10 + seat * pitch, width - 2, pitch);
    const top = band.y + ((pitch - 7) >> 1);
    const isPlaying = seats.includes(seat);
    if (seat === turn || seat % 2 === 1) surface.fill(band, seat === turn ? C.DARK_RED : C.NAVY);
    SMALL.draw(surface, name, x + 2, top + 1, { ink: isPlaying ? C.WHITE : C.DARK_GREY });
    if (isPlaying) figures(roundScore, isRoomy ? 64 : 71, top, C.WHITE);
    figures(total, 96, top, C.YELLOW);
    if (freeSpins > 0) drawFreeSpins(surface, freeSpins, x + 98, top);
  });
}

/** Never a light figure, which on a mono monitor would read as one more digit of the total. */
export function drawFreeSpins(surface: Surface, count: number, x: number, y: number): void {
  surface.fill(area(x, y, 7, 7), count > 0 ? C.YELLOW : C.BLUE);
  const shown = count > MOST_FREE_SPINS_SHOWN ? '+' : String(count);
  if (count > 0) SMALL.draw(surface, shown, x + 1, y + 1, { ink: C.NAVY });
  else surface.fill(area(x + 2, y + 3, 3, 1), C.LIGHT_BLUE);
}

/** They stand where the touch meter would. */
export function drawLives(surface: Surface, left: number, all: number): void {
  const { x } = centreOf(PLAY.touch);
  const across = all === 4 ? 2 : 3;
  const top = PLAY.touch.y + 31 - Math.ceil(all / across) * 6.5;
  gauge(surface, PLAY.touch, 'LIVES');
  for (const life of range(all)) {
    const row = Math.floor(life / across);
    const inRow = Math.min(across, all - row * across);
    const heart = PARTS.get(life < left ? 'heart' : 'heart-lost');
    const middle = x + ((life % across) - (inRow - 1) / 2) * 13;
    surface.blit(heart, Math.round(middle - 5.5), Math.round(top + row * 13));
  }
}
