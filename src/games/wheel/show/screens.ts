/** The screens of a game in progress: what each draws, shows in the view and is checked against. */
import { at } from '../../../engine/lists.ts';
import { rowsOf } from '../../../puzzles/puzzle.ts';
import { COLOURS } from '../picture/colours.ts';
import { drawHomeworkDone } from '../picture/homework.ts';
import { drawPlay } from '../picture/play.ts';
import { drawStandings, drawWinner } from '../picture/results.ts';
import { drawBonus, drawSolve } from '../picture/answer.ts';
import { SEGMENTS } from '../rules.ts';
import type { Screen } from '../st.ts';
import type { WheelView } from '../view.ts';
import { currentContestant, type Contest, type Round } from './contest.ts';
import { wheelPosition } from './motion.ts';
import { countdownOf, touchOf, type Stopwatch } from './gauges.ts';

export function playScreen(contest: Contest, round: Round): Screen {
  return screenOf(contest, round, {
    name: 'play',
    draw: (surface, clock) => drawPlay(surface, clock, contest, round),
    view() {
      const now = contest.st.stage.now();
      const index = Math.round(wheelPosition(contest, (tick) => now - tick)) % SEGMENTS;
      return {
        wheel: { index, segment: at(round.segments, index) },
        touch: touchOf(round, stopwatchOf(contest)),
      };
    },
  });
}

export function solveScreen(contest: Contest, round: Round, prize: number): Screen {
  return screenOf(contest, round, {
    name: 'solve',
    draw: (surface, clock) => drawSolve(surface, clock, contest, round, prize),
  });
}

export function bonusScreen(contest: Contest, round: Round): Screen {
  return screenOf(contest, round, {
    name: 'bonus',
    draw: (surface, clock) => drawBonus(surface, clock, contest, round),
    view: () => ({ countdown: countdownOf(round, stopwatchOf(contest)) }),
  });
}

export function winnerScreen(contest: Contest): Screen {
  const since = contest.st.stage.now();
  return screenOf(contest, null, {
    name: 'winner',
    draw: (surface, clock) => drawWinner(surface, clock, contest, since),
  });
}

export function standingsScreen(contest: Contest): Screen {
  return screenOf(contest, null, {
    name: 'standings',
    draw: (surface) => drawStandings(surface, contest),
  });
}

export function homeworkScreen(contest: Contest): Screen {
  return screenOf(contest, null, {
    name: 'standings',
    draw: (surface) => drawHomeworkDone(surface, contest),
  });
}

function screenOf(
  contest: Contest,
  round: Round | null,
  own: Pick<Screen, 'name' | 'draw' | 'view'>,
): Screen {
  return {
    ...own,
    palette: COLOURS,
    view: () => ({
      players: contest.players.map((player) => ({ ...player })),
      turn: contest.turn,
      ...(round && roundView(contest, round)),
      ...own.view?.(),
    }),
    checked: () => checked(contest, round),
    answer: round?.puzzle.text,
    isRivalsTurn: () => round !== null && !currentContestant(contest).isPerson,
  };
}

function roundView(
  { pack }: Contest,
  { name, board, puzzle, called, jackpot, lives }: Round,
): Partial<WheelView> {
  const { descriptor } = pack;
  return {
    round: name,
    board: rowsOf(board),
    category: puzzle.category,
    clue: puzzle.clue,
    called,
    jackpot,
    lives,
    descriptor,
  };
}

function checked({ players, turn, wheel }: Contest, round: Round | null): (number | string)[] {
  const values: (number | string)[] = [turn, wheel];
  for (const { name, roundScore, total, freeSpins } of players)
    values.push(name, roundScore, total, freeSpins);
  if (round) values.push(round.name, round.board, round.called, round.jackpot ?? 0);
  if (round && round.lives !== null) values.push(round.lives);
  return values;
}

function stopwatchOf({ st }: Contest): Stopwatch {
  return (since, most) => Math.min(most, st.stage.now() - since);
}
