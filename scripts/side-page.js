import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { build } from 'vite';

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Builds a page that does not ship, exactly as the real one is built, and serves it. */
export async function serveSidePage(folder) {
  const outDir = mkdtempSync(join(tmpdir(), 'reels-and-wheels-'));
  await build({
    configFile: inProject('vite.config.ts'),
    root: inProject(folder),
    logLevel: 'error',
    build: { outDir },
  });
  const server = createServer(sirv(outDir, { etag: true, gzip: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(outDir, { recursive: true });
    },
  };
}
