/** Redraws the chooser's picture of each game, from the kept recordings. */
import { execFileSync } from 'node:child_process';
import { CLI } from './serve.js';

for (const game of ['fruit', 'slot', 'wheel']) {
  const args = [`tests/recordings/${game}-1.json`, '--out', `assets/page/${game}.png`, '--force'];
  execFileSync(process.execPath, [CLI, 'render', ...args], { stdio: 'inherit' });
}
