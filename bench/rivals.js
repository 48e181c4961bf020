import { createSession } from '../dist/index.js';
import { playFairly } from '../tests/games/wheel/fair-player.js';
import { median, report } from './measure.js';

const GAMES = 2000;
const TICKS_PER_SECOND = 50;
const AIMS = { easy: 70, hard: 35 };

export function run() {
  for (const rules of ['original', 'friendly'])
    for (const [rivals, aim] of Object.entries(AIMS)) {
      const seen = { waits: [], losingSolves: 0 };
      let won = 0;
      for (let seed = 0; seed < GAMES; seed++)
        if (playerWins({ rules, rivals }, `${seed}`, seen)) won++;
      const kind = `${rules}, ${rivals}`;
      report(`${kind}: games that a fair player wins, %`, (100 * won) / GAMES, {
        atLeast: aim - 4,
        atMost: aim + 4,
      });
      report(`${kind}: solves into a loss while it could spin`, seen.losingSolves, { atMost: 0 });
      report(`${kind}: the median wait while they play, seconds`, median(seen.waits));
    }
}

/** A wait is the game's own time from a loss of the turn to the player's next prompt. */
function playerWins(options, seed, seen) {
  const session = createSession({
    game: 'wheel',
    seed,
    options: { ...options, file: 'GENERAL.PUZ' },
  });
  while (session.view().screen !== 'winner') {
    playFairly(session);
    let [since, beforeSolving] = [];
    while (session.controls().length + session.typing().length === 0) {
      const view = session.view();
      if (since === undefined && view.turn > 0) since = session.tick;
      if (view.message.endsWith('WILL SOLVE IT')) beforeSolving = view;
      session.step(10);
    }
    if (since !== undefined) seen.waits.push((session.tick - since) / TICKS_PER_SECOND);
    if (beforeSolving && hasLost(beforeSolving, session.view())) seen.losingSolves++;
  }
  return session.view().turn === 0;
}

function hasLost(before, { round, board, players, turn }) {
  const squares = before.board.join('');
  const couldSpin = [...board.join('')].some(
    (letter, at) => squares[at] === '_' && !'AEIOU'.includes(letter),
  );
  const isLast = round === 3 || round === 'tiebreaker';
  return isLast && couldSpin && players.some(({ total }) => total > players[turn].total);
}
