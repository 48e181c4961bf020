/** Redraws the games' pictures, for the chooser and for the docs, from the kept recordings. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { CLI } from './serve.js';

for (const game of readdirSync('src/games').filter((name) => !name.includes('.'))) {
  for (const [folder, scale] of [
    ['assets/page', 1],
    ['docs/pictures', 2],
  ]) {
    const args = [
      `tests/recordings/${game}-1.json`,
      '--out',
      `${folder}/${game}.png`,
      '--scale',
      scale,
    ];
    execFileSync(process.execPath, [CLI, 'render', ...args, '--force'], { stdio: 'inherit' });
  }
}
