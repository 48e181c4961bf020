import type { Clock } from '../../../engine/clock.ts';
import { at } from '../../../engine/lists.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { layOut } from '../../../puzzles/layout.ts';
import { PARTS } from '../picture/art.ts';
import { drawBoard, drawSquares } from '../picture/board.ts';
import * as C from '../picture/colours.ts';
import { drawConfetti } from '../picture/confetti.ts';
import { STAGE } from '../picture/layout.ts';
import { drawNameTags } from '../picture/name-tags.ts';
import { drawPodium, fontFor, PODIUM_FLOOR } from '../picture/podium.ts';
import { drawStage, gauge, gilded, headline, messageBox, MIDDLE } from '../picture/widgets.ts';
import { dollars } from '../rules.ts';
import { present, ranked, standingOf, type Contest, type Player } from './contest.ts';

const TAGS = area(2, 118, 316, 80);
const NUMBER = area(2, 32, 52, 22);
const PRIZE = area(266, 32, 52, 22);
const TABLE = { x: 28, y: 32, width: 264, pitch: 13, rows: 12 };
const RUNNERS_UP = area(2, 148, 316, 50);

/** The winner stands in the middle. */
const PODIUMS = [[0], [0, 1], [1, 0, 2]];

export function draw(surface: Surface, clock: Clock, contest: Contest): void {
  if (contest.screen === 'standings') drawStandings(surface, contest);
  else if (contest.screen === 'over') drawWinners(surface, clock, contest);
  else drawPuzzle(surface, clock, contest);
}

function drawPuzzle(surface: Surface, clock: Clock, contest: Contest): void {
  const { round, screen, number, puzzles, prize } = contest;
  const players = present(contest);
  drawStage(surface, round?.puzzle.clue ? '' : 'TOSS-UP');
  if (round) {
    drawBoard(surface, clock, STAGE, round);
    drawGauge(surface, NUMBER, 'PUZZLE', `${number}/${puzzles.length}`);
    if (screen === 'play') drawGauge(surface, PRIZE, 'WORTH', `$${prize}`);
  } else {
    const words = layOut(players.length > 0 ? 'GET READY!' : 'WHO IS PLAYING?') ?? '';
    drawSquares(surface, STAGE.board, words, 'EVERYONE AT ONCE');
  }
  const tags = players.map((player) => {
    const standing = standingOf(contest, player);
    const [isLit, isStruck] = [standing === 'right', standing === 'sitting out'];
    return { name: player.nameOnSt, isLit, isStruck };
  });
  drawNameTags(surface, TAGS, tags);
}

function drawGauge(surface: Surface, place: Area, heading: string, value: string): void {
  gauge(surface, place, heading);
  fontFor(place, [value]).draw(surface, value, centreOf(place).x, place.y + 12, {
    ink: C.YELLOW,
    align: 'centre',
  });
}

function drawStandings(surface: Surface, contest: Contest): void {
  drawStage(surface, 'STANDINGS');
  const all = ranked(contest);
  const shown = all.slice(0, TABLE.rows);
  const box = area(TABLE.x, TABLE.y, TABLE.width, 5 + shown.length * TABLE.pitch);
  gilded(surface, box, C.BLACK);
  shown.forEach((player, row) => {
    const y = box.y + 6 + row * TABLE.pitch;
    if (row % 2 === 1) surface.fill({ ...inset(box, 2), y: y - 3, height: TABLE.pitch }, C.NAVY);
    const right = (text: string, x: number, ink: number): void =>
      BOLD.draw(surface, text, box.x + x, y, { ink, align: 'right' });
    right(`${placeOf(player, all)}.`, 28, C.LIGHT_BLUE);
    BOLD.draw(surface, player.nameOnSt, box.x + 34, y, { ink: C.WHITE });
    if (player.won > 0) right(`+${dollars(player.won)}`, 168, C.GREEN);
    right(dollars(player.total), box.width - 6, C.YELLOW);
  });
}

function drawWinners(surface: Surface, clock: Clock, contest: Contest): void {
  const all = ranked(contest);
  const winners = all.filter(({ total }) => total > 0).slice(0, PODIUMS.length);
  drawStage(surface, 'FINAL STANDINGS');
  if (winners.length === 0) {
    headline(surface, 'NOBODY SCORED', MIDDLE, 80);
    messageBox(surface, STAGE.message, 'THANK YOU FOR PLAYING');
    return;
  }
  drawConfetti(surface, clock, contest.since);
  at(PODIUMS, winners.length - 1).forEach((index, seat) => {
    const player = at(winners, index);
    const place = placeOf(player, all);
    const rise = 22 - 11 * (place - 1);
    const face = drawPodium(surface, seat, winners.length, rise);
    const { x } = centreOf(face);
    const lines = [player.nameOnSt, dollars(player.total)];
    lines.forEach((line, row) =>
      fontFor(face, lines).draw(surface, line, x, face.y + 3 + 11 * row, {
        ink: row === 0 ? C.WHITE : C.YELLOW,
        align: 'centre',
      }),
    );
    if (place === 1) surface.blit(PARTS.get('trophy'), x - 26, PODIUM_FLOOR - 95 - rise);
    else headline(surface, place === 2 ? '2ND' : '3RD', x, face.y - 26);
  });
  const others = all.slice(winners.length, winners.length + 12);
  drawNameTags(
    surface,
    RUNNERS_UP,
    others.map((player) => ({ name: player.nameOnSt })),
  );
}

function placeOf({ total }: Player, all: readonly Player[]): number {
  return all.findIndex((other) => other.total === total) + 1;
}
