/** The play screen. */
import type { Clock } from '../../../engine/clock.ts';
import { range } from '../../../engine/lists.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { currentPlayer, type Contest, type Round } from '../show/contest.ts';
import { wheelPosition } from '../show/motion.ts';
import { stopwatchOn, touchOf } from '../show/readings.ts';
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
} from './furniture.ts';
import { PLAY } from './layout.ts';
import { WheelPicture } from './wheel.ts';

const WHEEL = new WheelPicture({
  centre: { x: 55, y: 195 },
  radius: 79,
  window: area(4, 114, 102, 72),
  spread: 38,
  shadeFrom: 40,
});

const ROW_HEIGHT = 8;
const MOST_FREE_SPINS_SHOWN = 9;

export function drawPlay(surface: Surface, clock: Clock, contest: Contest, round: Round): void {
  const { st } = contest;
  const position = wheelPosition(contest, (tick) => clock.beat(1, tick));
  WHEEL.drawFace(surface, round.segments, position);
  surface.blit(BACKDROPS.get('studio'), 0, 0);
  WHEEL.drawPegs(surface, position);
  drawCurrentPlayer(surface, currentPlayer(contest).name, position);

  drawRoundName(surface, round);
  drawScores(surface, contest, round);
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
  drawTouch(surface, touchOf(round, stopwatchOn(clock)));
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
function drawRoundName(surface: Surface, { name, jackpot, puzzle }: Round): void {
  const place = PLAY.round;
  gilded(surface, place, C.DARK_RED);
  if (jackpot !== null && puzzle.clue !== null) {
    const { x } = centreOf(place);
    SMALL.draw(surface, `ROUND ${name}`, x, place.y + 2, { ink: C.WHITE, align: 'centre' });
    SMALL.draw(surface, `JACKPOT ${dollars(jackpot)}`, x, place.y + 8, {
      ink: C.YELLOW,
      align: 'centre',
    });
    return;
  }
  surface.fill({ ...inset(place, 1), height: 8 }, chequer(C.RED, C.DARK_RED));
  surface.fill({ ...inset(place, 1), height: 6 }, C.RED);
  caption(surface, name === 'tiebreaker' ? 'TIEBREAKER' : `ROUND ${name}`, place, C.WHITE, C.BLACK);
  for (const x of [5, place.width - 10]) surface.blit(PARTS.get('star'), place.x + x, place.y + 4);
}

function drawScores(surface: Surface, { players, turn }: Contest, { seats }: Round): void {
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
    surface.fill(area(totals.x + 97, totals.y + down - 1, 7, 7), C.BLUE);
    SMALL.draw(
      surface,
      freeSpins > MOST_FREE_SPINS_SHOWN ? '+' : String(freeSpins),
      totals.x + 98,
      totals.y + down,
      {
        ink: freeSpins > 0 ? C.WHITE : C.LIGHT_BLUE,
      },
    );
  });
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
