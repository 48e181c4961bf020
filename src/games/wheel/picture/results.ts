/** The Big Winner, the final standings and the top ten. */
import type { Clock } from '../../../engine/clock.ts';
import { at, range } from '../../../engine/lists.ts';
import { area, centreOf, inset } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { currentPlayer, type Contest } from '../show/contest.ts';
import { NO_SCORES, placeOf, TOP_TEN } from '../high-scores.ts';
import { dollars, MOST_PLAYERS } from '../rules.ts';
import type { St } from '../st.ts';
import type { HighScore } from '../view.ts';
import { BACKDROPS, PARTS } from './art.ts';
import * as C from './colours.ts';
import { drawConfetti } from './confetti.ts';
import { caption, drawQuestion, drawStage, gilded, headline, MIDDLE } from './widgets.ts';
import { drawPodium, fontFor, PODIUM_FLOOR } from './podium.ts';

const TOTALS = { y: 98, width: 168 };
const PLACES = ['2ND', '3RD', '4TH', '5TH', '6TH'];
const TABLE = area(56, 37, 208, 106);

export function drawWinner(surface: Surface, clock: Clock, contest: Contest, since: number): void {
  const winner = currentPlayer(contest);
  // One who plays alone comes here with nothing, on the way to the bonus round.
  drawStage(surface, winner.total > 0 ? 'BIG WINNER' : 'LAST CHANCE');
  if (winner.total > 0) {
    drawConfetti(surface, clock, since);
    for (const x of [32, 236]) surface.blit(PARTS.get('trophy'), x, 30);
  }
  headline(surface, winner.name, MIDDLE, 41);
  headline(surface, dollars(winner.total), MIDDLE, 66);

  const { players } = contest;
  const columns = Math.ceil(players.length / MOST_PLAYERS);
  const rows = Math.ceil(players.length / columns);
  const width = columns > 1 ? 148 : TOTALS.width;
  const box = area(MIDDLE - (width * columns) / 2, TOTALS.y, width * columns, 7 + rows * 11);
  gilded(surface, box, C.BLACK);
  players.forEach((player, seat) => {
    const [x, y] = [box.x + Math.floor(seat / rows) * width, box.y + (seat % rows) * 11];
    drawRow(surface, player, x + 6, y + 5, width - 12, player === winner);
  });
  drawQuestion(surface, contest.st);
}

/** Each player stands on a block, as high as their place. Nobody has one if nobody scored. */
export function drawStandings(surface: Surface, { st, players }: Contest): void {
  drawStage(surface, 'FINAL STANDINGS');
  const texts = players.flatMap(({ name, total }) => [name, dollars(total)]);
  const isWon = players.some(({ total }) => total > 0);
  if (!isWon) headline(surface, 'NOBODY SCORED', MIDDLE, 60);
  players.forEach((player, seat) => {
    const place = placeOf(player, players);
    const rise = !isWon ? 0 : Math.round(22 * (1 - place / Math.max(2, players.length - 1)));
    const face = drawPodium(surface, seat, players.length, rise);
    const { x } = centreOf(face);
    const font = fontFor(face, texts);
    const y = face.y + (font === BOLD ? 2 : 4);
    font.draw(surface, player.name, x, y, { ink: C.WHITE, align: 'centre' });
    font.draw(surface, dollars(player.total), x, y + 11, { ink: C.YELLOW, align: 'centre' });
    if (!isWon) return;
    if (place === 0) surface.blit(PARTS.get('trophy'), x - 26, PODIUM_FLOOR - 34 - rise - 61);
    else headline(surface, at(PLACES, place - 1), x, face.y - 26);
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
  if (scores.length === 0) {
    surface.blit(PARTS.get('trophy'), MIDDLE - 26, TABLE.y + 8);
    const words = area(TABLE.x, TABLE.y + 72, TABLE.width, 32);
    caption(surface, `${NO_SCORES}.\nBANK SOMETHING TO ENTER!`, words, C.YELLOW);
  }
  for (const place of range(scores.length > 0 ? TOP_TEN : 0)) {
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
