import { createSession } from '../dist/index.js';
import { playFairly } from '../tests/games/wheel/fair-player.js';
import { median, report } from './measure.js';

const GAMES = 2000;
const TICKS_PER_SECOND = 50;

export function run() {
  const [easy, hard] = ['easy', 'hard'].map((rivals) => {
    const waits = [];
    let won = 0;
    for (let seed = 0; seed < GAMES; seed++) if (playerWins(rivals, `${seed}`, waits)) won++;
    const rate = (100 * won) / GAMES;
    report(`${rivals} rivals: games that a fair player wins, %`, rate, { atLeast: 20 });
    report(`${rivals} rivals: the median wait while they play, seconds`, median(waits));
    report(
      `${rivals} rivals: nine waits in ten are within, seconds`,
      waits.toSorted((a, b) => a - b)[Math.floor(waits.length * 0.9)],
    );
    return rate;
  });
  report('hard rivals win more games than easy ones, points', easy - hard, { atLeast: 15 });
}

/** Adds to `waits` the game's own time from each loss of the turn to the player's next prompt. */
function playerWins(rivals, seed, waits) {
  const session = createSession({ game: 'wheel', seed, options: { rivals, file: 'GENERAL.PUZ' } });
  while (session.view().screen !== 'winner') {
    playFairly(session);
    let since;
    while (session.controls().length + session.typing().length === 0) {
      if (since === undefined && session.view().turn > 0) since = session.tick;
      session.step(10);
    }
    if (since !== undefined) waits.push((session.tick - since) / TICKS_PER_SECOND);
  }
  return session.view().turn === 0;
}
