/** WHEEL2_0.PRG, from its title page to "another game?". */
import { at, range } from '../../../engine/lists.ts';
import { pause, prompt, type Script } from '../../../engine/script.ts';
import { alert } from '../../../machines/atari-st/gem/alert.ts';
import { namesIn } from '../options.ts';
import { COLOURS } from '../picture/colours.ts';
import { STAGE } from '../picture/layout.ts';
import { drawAgain, drawTitle, TITLE_TICKS } from '../picture/setup.ts';
import { dollars } from '../rules.ts';
import { FANFARE, THEME } from '../sounds.ts';
import type { St } from '../st.ts';
import { READING_TICKS } from './board.ts';
import { playBonusRound } from './bonus.ts';
import { currentPlayer, leaders, newContest, solvedCount, type Contest } from './contest.ts';
import { anyKey, either, SAME_OR_DIFFERENT, YES_OR_NO } from './controls.ts';
import { confirmEnd } from './outcome.ts';
import type { Pack } from './pack.ts';
import { enterHighScores, showHighScores, showStandings, type TopTen } from './results.ts';
import { playRound } from './round.ts';
import { homeworkScreen, winnerScreen } from './screens.ts';
import { choosePack, enterPlayers, seatContestants } from './setup.ts';

export function* playWheel(st: St): Script {
  let names = namesIn(st.stage.options);
  if (!names) yield* showTitle(st);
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
  const { st, players, rounds } = contest;
  const { hasFinal } = st.rulebook;
  const everyone = range(players.length);
  for (let played = 0; played < rounds || (hasFinal && leaders(contest).length > 1); played++) {
    if (played < rounds) yield* playRound(contest, played + 1, everyone, played);
    else yield* playRound(contest, 'tiebreaker', leaders(contest), played);
    const isLast = !hasFinal && (played + 1 === rounds || contest.isEndedEarly);
    if (isLast) decide(contest);
    yield pause(READING_TICKS);
    yield* isLast ? waitForKey(st) : waitForNextRound(contest);
    if (contest.isEndedEarly) break;
  }
  if (st.rulebook.isHomework) yield* showHomeworkDone(contest);
  if (hasFinal || (players.length > 1 && leaders(contest).length === 1)) yield* showWinner(contest);
  const table = hasFinal ? yield* playFinal(contest) : undefined;
  yield* showStandings(contest);
  if (table) yield* showHighScores(st, table);
}

function* waitForNextRound(contest: Contest): Script {
  const { st } = contest;
  do st.instruct('PRESS ANY KEY');
  while (
    (yield* st.ask(anyKey(Infinity, st.rulebook.offers.betweenRounds))) === 'end' &&
    !(yield* confirmEnd(contest))
  );
  if (contest.isEndedEarly) decide(contest);
}

/** Homework is one try, so nothing follows it. */
function* showHomeworkDone(contest: Contest): Script<never> {
  const { st, rounds } = contest;
  st.show(homeworkScreen(contest));
  st.stage.play(THEME);
  st.tell(`${currentPlayer(contest).name}, YOU SOLVED`, `${solvedCount(contest)} OF ${rounds}`);
  for (;;) yield prompt([]);
}

function* showWinner(contest: Contest): Script {
  const { st } = contest;
  contest.turn = at(leaders(contest), 0);
  const { name, total } = currentPlayer(contest);
  st.show(winnerScreen(contest));
  if (total > 0) st.stage.play(FANFARE);
  const next = st.rulebook.hasFinal ? 'ANY KEY: THE BONUS ROUND' : 'PRESS ANY KEY';
  st.tell(total > 0 ? `${name} WINS ${dollars(total)}!` : 'NOTHING BANKED SO FAR', next);
  yield anyKey();
  st.stage.stop(FANFARE);
}

function* playFinal(contest: Contest): Script<TopTen | undefined> {
  const { st } = contest;
  yield* playBonusRound(contest);
  decide(contest);
  const { hasTopTen, defersTopTen } = st.rulebook;
  if (defersTopTen) {
    yield pause(READING_TICKS);
    yield* waitForKey(st);
  }
  const table = hasTopTen ? enterHighScores(contest) : undefined;
  if (!defersTopTen) yield pause(READING_TICKS);
  for (const trouble of table?.troubles ?? []) yield* alert(st, 'note', trouble);
  if (!defersTopTen) yield* waitForKey(st);
  return table;
}

function decide(contest: Contest): void {
  const winners = leaders(contest).map((seat) => at(contest.players, seat));
  const name = winners.map((winner) => winner.name).join(' and ');
  contest.st.winners.push({ name, total: at(winners, 0).total });
  const people = contest.contestants.filter(({ isPerson }) => isPerson);
  const { player, story } = at(
    people.toSorted((a, b) => b.player.total - a.player.total),
    0,
  );
  const { name: own, total: score } = player;
  contest.st.result ??= { score, name: own, story: story.join(''), words: contest.words };
}

function* waitForKey(st: St): Script {
  st.instruct('PRESS ANY KEY');
  yield anyKey();
}
