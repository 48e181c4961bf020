/** Homework's title and count of words, beside the board and at the end. */
import { centreOf } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import { dollars } from '../rules.ts';
import { currentPlayer, solvedCount, type Contest } from '../show/contest.ts';
import { drawListTitle } from './clue.ts';
import * as C from './colours.ts';
import { PLAY, STAGE } from './layout.ts';
import { drawFreeSpins } from './scores.ts';
import { drawTitleBoard } from './setup.ts';
import { drawStage, gauge, messageBox } from './widgets.ts';

const TITLE_LINES = 3;

export function drawHomeworkScores(surface: Surface, contest: Contest): void {
  const { scores, totals } = PLAY;
  const { roundScore, total, freeSpins } = currentPlayer(contest);
  gauge(surface, scores, 'HOMEWORK');
  const { x } = centreOf(scores);
  drawListTitle(surface, contest.pack.descriptor, x, scores.y + 10, scores.width - 4, TITLE_LINES);
  gauge(surface, totals, `SOLVED ${solvedCount(contest)}`);
  const rows = [
    ['ROUND', dollars(roundScore)],
    ['TOTAL', dollars(total)],
    ['FREE SPINS', ''],
  ] as const;
  rows.forEach(([label, amount], row) => {
    const y = totals.y + 12 + row * 8;
    SMALL.draw(surface, label, totals.x + 3, y, { ink: C.WHITE });
    SMALL.draw(surface, amount, totals.x + 103, y, { ink: C.YELLOW, align: 'right' });
  });
  drawFreeSpins(surface, freeSpins, totals.x + 96, totals.y + 27);
}

export function drawHomeworkDone(surface: Surface, contest: Contest): void {
  drawStage(surface, 'HOMEWORK DONE');
  drawTitleBoard(
    surface,
    contest.pack,
    'THANK YOU',
    `${solvedCount(contest)} OF ${contest.rounds}`,
  );
  messageBox(surface, STAGE.message, contest.st.message);
}
