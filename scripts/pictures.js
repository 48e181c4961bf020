/** Redraws the games' pictures, for the chooser and for the docs, from the kept recordings. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '../dist/index.js';
import { CLI } from './serve.js';

/** The README shows the last few turns of its recording. */
const GIF_TICKS = 900;

const recordingOf = (game) => `tests/recordings/${game}-1.json`;

function render(game, out, ...flags) {
  const args = [CLI, 'render', recordingOf(game), '--out', out, '--force', ...flags];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}

for (const game of readdirSync('src/games').filter((name) => !name.includes('.'))) {
  render(game, `assets/page/${game}.png`);
  render(game, `docs/pictures/${game}.png`, '--scale', 2);
}

const { tick } = replay(JSON.parse(readFileSync(recordingOf('wheel'), 'utf8')));
render('wheel', 'docs/pictures/wheel.gif', '--scale', 2, '--from', tick - GIF_TICKS);
