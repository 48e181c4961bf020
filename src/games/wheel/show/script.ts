/** WHEEL2_0.PRG, from its title page to "another game?". */
import { at, range } from '../../../engine/lists.ts';
import { pause, type Script } from '../../../engine/script.ts';
import { alert } from '../../../machines/atari-st/gem/alert.ts';
import { COLOURS } from '../picture/colours.ts';
import { STAGE } from '../picture/layout.ts';
import { drawAgain, drawTitle, TITLE_TICKS } from '../picture/setup.ts';
import { dollars, ROUNDS } from '../rules.ts';
import { FANFARE, THEME } from '../sounds.ts';
import type { St } from '../st.ts';
import { READING_TICKS } from './board.ts';
import { playBonusRound } from './bonus.ts';
import { currentPlayer, leaders, newContest, type Contest } from './contest.ts';
import { anyKey, either, SAME_OR_DIFFERENT, YES_OR_NO } from './controls.ts';
import type { Pack } from './pack.ts';
import { enterHighScores, showHighScores, showStandings } from './results.ts';
import { playRound } from './round.ts';
import { winnerScreen } from './screens.ts';
import { choosePack, enterPlayers, seatContestants } from './setup.ts';

export function* playWheel(st: St): Script {
  yield* showTitle(st);
  let names: string[] | null = null;
  let pack: Pack | null = null;
  for (;;) {
    names ??= yield* enterPlayers(st);
    const choice: Pack | 'cancelled' | 'no files' = pack ?? (yield* choosePack(st));
    if (choice === 'no files') return;
    if (choice === 'cancelled') {
      names = null;
      continue;
    }
    yield* playContest(newContest(st, seatContestants(st, names), choice));

    st.show({ name: 'again', palette: COLOURS, draw: (surface) => drawAgain(surface, st) });
    st.tell('PLAY ANOTHER GAME?');
    if (!(yield* either(st, YES_OR_NO, STAGE.answers))) return;
    st.tell('WITH WHICH PLAYERS?');
    if (!(yield* either(st, SAME_OR_DIFFERENT, STAGE.answers))) names = null;
    st.tell('WITH WHICH PUZZLE FILE?');
    pack = (yield* either(st, SAME_OR_DIFFERENT, STAGE.answers)) ? choice : null;
  }
}

function* showTitle(st: St): Script {
  const since = st.stage.now();
  st.show({
    name: 'title',
    palette: COLOURS,
    draw: (surface, clock) => drawTitle(surface, clock, since),
  });
  st.tell('WHEEL-OF-FORTUNE', 'VERSION 2.0');
  st.stage.play(THEME);
  yield anyKey(TITLE_TICKS);
  st.stage.stop(THEME);
}

function* playContest(contest: Contest): Script {
  const { st, players } = contest;
  let played = 0;
  for (const round of ROUNDS) yield* playRound(contest, round, range(players.length), played++);
  while (leaders(contest).length > 1)
    yield* playRound(contest, 'tiebreaker', leaders(contest), played++);

  contest.turn = at(leaders(contest), 0);
  const { name, total } = currentPlayer(contest);
  st.show(winnerScreen(contest));
  st.stage.play(FANFARE);
  st.tell(`${name} WINS ${dollars(total)}!`, 'ANY KEY: THE BONUS ROUND');
  yield anyKey();
  st.stage.stop(FANFARE);

  yield* playBonusRound(contest);
  st.winners.push({ name, total: currentPlayer(contest).total });
  const table = enterHighScores(contest);
  yield pause(READING_TICKS);
  for (const trouble of table.troubles) yield* alert(st, 'note', trouble);
  st.instruct('PRESS ANY KEY');
  yield anyKey();

  yield* showStandings(contest);
  yield* showHighScores(st, table);
}
