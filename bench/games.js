import { createSession, replay } from '../dist/index.js';
import { memory, report, time, timings } from './measure.js';
import { PLAYERS } from './players.js';

const TICK_MS = 20;
const HOUR_MS = 3_600_000;
const MOVES = 3000;
/** The bound for the slot, which runs every statement of its BASIC. */
const INTERPRETED = 10_000;

/** A recording of that many moves, with an hour's thinking and waiting to each 3,000. */
export function record(game, moves) {
  const session = createSession({ game, seed: 'bench' });
  for (let move = 0; move < moves; move++) {
    session.settle();
    session.step(Math.max(0, (move * HOUR_MS) / TICK_MS / MOVES - session.tick));
    PLAYERS[game](session, move);
  }
  return session.recording();
}

export function run() {
  for (const game of Object.keys(PLAYERS)) {
    // A first pass warms up the code of every screen.
    slowestFrame(game);
    const [hour, tenHours] = [MOVES, 10 * MOVES].map((moves) =>
      JSON.stringify(record(game, moves)),
    );
    if (game === 'wheel' && !hour.includes('"same"')) throw new Error('No game of Wheel ended.');
    const verify = (text) => () => replay(JSON.parse(text));
    const hourMs = time(verify(hour));
    const parsed = JSON.parse(hour);
    report(`${game}: seeking to its end, times faster`, HOUR_MS / time(() => replay(parsed)), {
      atLeast: game === 'slot' ? INTERPRETED : 70_000,
    });
    report(`${game}: an hour of 3,000 moves verifies, times faster`, HOUR_MS / hourMs, {
      atLeast: game === 'slot' ? INTERPRETED : 15_000,
    });
    report(`${game}: ten times the moves, times the time`, time(verify(tenHours)) / hourMs, {
      atMost: 20,
    });
    report(
      `${game}: ten times the moves, times the memory`,
      memory(verify(tenHours)) / memory(verify(hour)),
      { atMost: 20 },
    );
    report(`${game}: the slowest frame, as a share of its tick`, slowestFrame(game) / TICK_MS, {
      atMost: 0.1,
    });
  }
}

/** The dearest picture among those just after each of 300 moves. */
function slowestFrame(game) {
  const session = createSession({ game, seed: 'bench' });
  const costs = Array.from({ length: 300 }, (_, move) => {
    session.settle();
    PLAYERS[game](session, move);
    session.step(move % 20);
    // The best of five, or the slowest of so many would measure the machine's other work.
    return Math.min(...timings(() => session.frame(), 5));
  });
  return Math.max(...costs);
}
