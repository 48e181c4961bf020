/** The Big Winner, the final standings and the top ten. */
import type { Clock } from '../../../engine/clock.ts';
import { at, range } from '../../../engine/lists.ts';
import { area, centreOf, inset } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { currentPlayer, type Contest } from '../show/contest.ts';
import { TOP_TEN } from '../high-scores.ts';
import { dollars } from '../rules.ts';
import type { St } from '../st.ts';
import type { HighScore } from '../view.ts';
import { BACKDROPS, PARTS } from './art.ts';
import * as C from './colours.ts';
import { drawConfetti } from './confetti.ts';
import { caption, drawQuestion, drawStage, gilded, headline, MIDDLE } from './furniture.ts';
import { drawPodium, PODIUM_FLOOR } from './podium.ts';

const TOTALS = area(76, 98, 168, 40);
const TABLE = area(56, 37, 208, 106);

export function drawWinner(surface: Surface, clock: Clock, contest: Contest, since: number): void {
  const winner = currentPlayer(contest);
  drawStage(surface, 'BIG WINNER');
  drawConfetti(surface, clock, since);
  for (const x of [32, 236]) surface.blit(PARTS.get('trophy'), x, 30);
  headline(surface, winner.name, MIDDLE, 41);
  headline(surface, dollars(winner.total), MIDDLE, 66);

  const { players } = contest;
  const box = { ...TOTALS, height: 7 + players.length * 11 };
  gilded(surface, box, C.BLACK);
  players.forEach((player, seat) =>
    drawRow(surface, player, box.x + 6, box.y + 5 + seat * 11, box.width - 12, player === winner),
  );
  drawQuestion(surface, contest.st);
}

/** Each player stands on a block, as high as their place. */
export function drawStandings(surface: Surface, { st, players }: Contest): void {
  drawStage(surface, 'FINAL STANDINGS');
  players.forEach(({ name, total }, seat) => {
    const place = players.filter((other) => other.total > total).length;
    const rise = [22, 11, 0][place] ?? 0;
    const face = drawPodium(surface, seat, players.length, rise);
    caption(surface, name, { ...face, height: 12 }, C.WHITE);
    caption(surface, dollars(total), { ...face, y: face.y + 11, height: 12 }, C.YELLOW);
    const { x } = centreOf(face);
    if (place === 0) surface.blit(PARTS.get('trophy'), x - 26, PODIUM_FLOOR - 34 - rise - 61);
    else headline(surface, at(['2ND', '3RD'], place - 1), x, face.y - 26);
  });
  drawQuestion(surface, st);
}

export function drawHighScores(
  surface: Surface,
  st: St,
  scores: readonly HighScore[],
  newcomers: readonly HighScore[],
): void {
  surface.copy(BACKDROPS.get('stage'));
  BOLD.draw(surface, 'ALL TIME', MIDDLE, 4, { ink: C.WHITE, outline: C.BLACK, align: 'centre' });
  headline(surface, 'BIG MONEY WINNERS', MIDDLE, 15);
  gilded(surface, TABLE, C.BLACK);
  for (const place of range(TOP_TEN)) {
    const y = TABLE.y + 4 + place * 10;
    const score = scores[place];
    if (place % 2 === 1) surface.fill({ ...inset(TABLE, 2), y: y - 2, height: 10 }, C.NAVY);
    BOLD.draw(surface, `${place + 1}.`, TABLE.x + 28, y, {
      ink: score ? C.LIGHT_BLUE : C.DARK_GREY,
      align: 'right',
    });
    if (score)
      drawRow(surface, score, TABLE.x + 34, y, TABLE.width - 40, newcomers.includes(score));
  }
  drawQuestion(surface, st);
}

function drawRow(
  surface: Surface,
  { name, total }: HighScore,
  x: number,
  y: number,
  width: number,
  marked: boolean,
): void {
  if (marked) surface.fill(area(x - 4, y - 1, width + 8, 9), C.DARK_RED);
  BOLD.draw(surface, name, x, y, { ink: C.WHITE });
  BOLD.draw(surface, dollars(total), x + width, y, { ink: C.YELLOW, align: 'right' });
}
