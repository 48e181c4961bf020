import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../../scripts/serve.js';

/** A folder of its own, in which to run the built command. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'reels-'));
  return {
    path: (name) => join(folder, name),
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
    run: (...args) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8', env: {} }),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
