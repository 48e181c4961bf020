import * as games from '../dist/games.js';
import { exportGif } from '../dist/gif.js';
import { record } from './games.js';
import { report } from './measure.js';
import { PLAYERS } from './players.js';

const MINUTE = 3000;
const MOVES = 600;

function inUse() {
  // Buffers are swept in the background, which a second collection waits for.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What an export holds after its last picture, less its file. */
function workingMemory(game, recording, to) {
  const before = inUse();
  const gif = exportGif(games[game], recording, { to });
  while (gif.next().value < 1);
  const held = inUse() - before;
  return gif.next().value.reduce((rest, block) => rest - block.length, held);
}

export function run() {
  for (const game of Object.keys(PLAYERS)) {
    const recording = record(game, MOVES);
    // The first is a warm-up.
    const [, short, long] = [MINUTE, MINUTE, 10 * MINUTE].map((to) =>
      workingMemory(game, recording, to),
    );
    report(`${game}: a GIF ten times as long, times the memory less the file`, long / short, {
      atMost: 2,
    });
  }
}
