import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { about } from './failure.ts';

interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
}

/** The built page stands beside the built command. */
const PAGE = fileURLToPath(new URL('page', import.meta.url));

export async function serve({ port, host, open: shouldOpen }: ServeOptions): Promise<void> {
  const server = createServer(sirv(PAGE, { etag: true, gzip: true }));
  await about(`${host} port ${port}`, () => once(server.listen(port, host), 'listening'));
  const name = isIPv6(host) ? `[${host}]` : host;
  const url = `http://${name}:${(server.address() as AddressInfo).port}/`;
  console.log(`Reels & Wheels is at ${url} (Ctrl+C stops it)`);
  if (shouldOpen) await open(url).catch(() => console.error('Open that address in your browser.'));
}
