/** The play screen. */
import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { area, centreOf, inset } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { currentPlayer, type Contest, type Round } from '../show/contest.ts';
import { wheelPosition } from '../show/motion.ts';
import { stopwatchOn, touchOf } from '../show/gauges.ts';
import { dollars, HARDEST_TOUCH, kindOf } from '../rules.ts';
import type { St } from '../st.ts';
import { BACKDROPS, PARTS } from './art.ts';
import { drawBoard, drawLetterBoard, isOffered } from './board.ts';
import { drawListTitle } from './clue.ts';
import * as C from './colours.ts';
import {
  answerButtons,
  caption,
  chequer,
  gauge,
  gilded,
  LIGHT_PRINT,
  messageBox,
  plate,
  RED_KEY,
  WHITE_KEY,
} from './widgets.ts';
import { drawHomeworkScores } from './homework.ts';
import { PLAY } from './layout.ts';
import { drawLives, drawScores } from './scores.ts';
import { WheelPicture } from './wheel.ts';

const WHEEL = new WheelPicture({
  centre: { x: 55, y: 195 },
  radius: 79,
  window: area(4, 114, 102, 72),
  spread: 38,
  shadeFrom: 40,
});

const USUAL_ROUNDS = 3;

export function drawPlay(surface: Surface, clock: Clock, contest: Contest, round: Round): void {
  const { st } = contest;
  const position = wheelPosition(contest, (tick) => clock.beat(1, tick));
  WHEEL.drawFace(surface, round.segments, position);
  surface.blit(BACKDROPS.get('studio'), 0, 0);
  WHEEL.drawPegs(surface, position);
  drawCurrentPlayer(surface, currentPlayer(contest).name, position);

  drawRoundName(surface, contest, round);
  if (st.rulebook.isHomework) drawHomeworkScores(surface, contest);
  else drawScores(surface, contest, round);
  drawBoard(surface, clock, PLAY, round);
  if (round.puzzle.clue === null) drawJackpot(surface, contest, round);
  messageBox(surface, PLAY.message, st.message);
  if (isOffered(st.offered, 'yes')) answerButtons(surface, st.offered);
  else drawButtons(surface, st, round);
  const dark = isOffered(st.offered, 'letter:A') ? 'vowel' : 'consonant';
  drawLetterBoard(
    surface,
    PLAY.letters,
    round.called,
    (letter) => kindOf(letter) === dark,
    st.pressed,
  );
  if (round.lives === null) drawTouch(surface, touchOf(round, stopwatchOn(clock)));
  else drawLives(surface, round.lives, st.rulebook.lives ?? 0);
  for (const { id, label, cap = label, area: place } of st.rulebook.offers.turn) {
    if (!place) continue;
    const { x, y } = centreOf(place);
    const ink = isOffered(st.offered, id) ? C.BLACK : C.LIGHT_GREY;
    plate(surface, place, WHITE_KEY);
    SMALL.draw(surface, cap.toUpperCase(), x, y - 2, { ink, align: 'centre' });
  }
}

function drawCurrentPlayer(surface: Surface, name: string, position: number): void {
  gilded(surface, PLAY.player, C.WHITE);
  caption(surface, name, PLAY.player, C.BLACK);
  const pushed = position % 1 > 0.3 && position % 1 < 0.6;
  surface.blit(
    PARTS.get(pushed ? 'flipper-bent' : 'flipper'),
    centreOf(PLAY.player).x - 6,
    PLAY.player.y + 12,
  );
}

/** A clue leaves the jackpot no room under the board, so it stands here. */
function drawRoundName(
  surface: Surface,
  { rounds }: Contest,
  { name, jackpot, puzzle }: Round,
): void {
  const place = PLAY.round;
  const numbered = rounds > USUAL_ROUNDS ? `${name} OF ${rounds}` : `ROUND ${name}`;
  gilded(surface, place, C.DARK_RED);
  if (jackpot !== null && puzzle.clue !== null) {
    const { x } = centreOf(place);
    SMALL.draw(surface, numbered, x, place.y + 2, { ink: C.WHITE, align: 'centre' });
    SMALL.draw(surface, `JACKPOT ${dollars(jackpot)}`, x, place.y + 8, {
      ink: C.YELLOW,
      align: 'centre',
    });
    return;
  }
  surface.fill({ ...inset(place, 1), height: 8 }, chequer(C.RED, C.DARK_RED));
  surface.fill({ ...inset(place, 1), height: 6 }, C.RED);
  caption(surface, name === 'tiebreaker' ? 'TIEBREAKER' : numbered, place, C.WHITE, C.BLACK);
  for (const x of [5, place.width - 10]) surface.blit(PARTS.get('star'), place.x + x, place.y + 4);
}

/** The file's descriptor stands there when the jackpot does not. */
function drawJackpot(surface: Surface, { pack }: Contest, { jackpot }: Round): void {
  if (jackpot === null) {
    const style = { ink: C.LIGHT_BLUE, outline: C.NAVY, align: 'centre' } as const;
    const [{ x }, { y }] = [centreOf(PLAY.jackpot), PLAY.jackpot];
    if (/^[ -Z_]{0,32}$/.test(pack.descriptor))
      SMALL.draw(surface, pack.descriptor, x, y + 4, style);
    else drawListTitle(surface, pack.descriptor, x, y + 3, PLAY.message.width);
    return;
  }
  gilded(surface, PLAY.jackpot, C.DARK_RED);
  caption(surface, `JACKPOT ${dollars(jackpot)}`, PLAY.jackpot, (_, y) =>
    y < PLAY.jackpot.y + 6 ? C.YELLOW : C.GOLD,
  );
}

function drawButtons(surface: Surface, { offered, pressed }: St, { touchingSince }: Round): void {
  const buttons = [
    ['solve', PLAY.solve, 'SOLVE\nPUZZLE'],
    ['spin', PLAY.spin, 'SPIN'],
    ['buy-vowel', PLAY.vowel, 'BUY\nVOWEL'],
  ] as const;
  for (const [id, place, words] of buttons) {
    const available = isOffered(offered, id) || (id === 'spin' && touchingSince !== null);
    const red = id === pressed || (available && id === 'spin');
    plate(surface, place, red ? RED_KEY : WHITE_KEY);
    if (red) caption(surface, words, place, C.WHITE, C.DARK_RED);
    else caption(surface, words, place, available ? C.BLACK : LIGHT_PRINT);
  }
}

function drawTouch(surface: Surface, touch: Round['touch']): void {
  const { y } = PLAY.touch;
  const { x } = centreOf(PLAY.touch);
  gauge(surface, PLAY.touch, 'TOUCH');
  if (touch === 'RANDOM') SMALL.draw(surface, touch, x, y + 27, { ink: C.YELLOW, align: 'centre' });
  if (touch === 'OOPS!') {
    const face = area(x - 21, y + 21, 43, 17);
    surface.fill(face, C.RED);
    caption(surface, touch, face, C.WHITE, C.DARK_RED);
  }
  if (typeof touch === 'string') return;

  SMALL.draw(surface, 'SOFT', x, y + 10, { ink: C.WHITE, align: 'centre' });
  SMALL.draw(surface, 'HARD', x, y + 44, { ink: C.WHITE, align: 'centre' });
  const scale = area(x - 4, y + 18, 9, 24);
  const height = Math.ceil(((touch ?? 0) * scale.height) / HARDEST_TOUCH);
  surface.fill(inset(scale, -1), C.LIGHT_GREY);
  surface.fill(scale, C.NAVY);
  surface.fill({ ...scale, height }, C.RED);
  surface.fill(area(scale.x + 1, scale.y, 1, height), C.GOLD);
  for (const mark of range(7)) {
    const length = 2 + Math.floor((mark * 4) / 3);
    const colour = mark < 3 ? C.GREEN : mark < 5 ? C.YELLOW : C.RED;
    for (const left of [x - 7 - length, x + 8])
      surface.fill(area(left, y + 17 + mark * 4, length, 2), colour);
  }
}
