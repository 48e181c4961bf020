import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { about } from './failure.ts';
import { print } from './printing.ts';

export interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
}

function setHeaders(response: ServerResponse, path: string): void {
  // So that a page of any origin can load the element.
  response.setHeader('Access-Control-Allow-Origin', '*');
  // Only the files in assets/ are named after their contents.
  const lasting = path.startsWith('/assets/');
  response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
}

export async function serve(
  folder: string,
  { port, host, open: shouldOpen }: ServeOptions,
): Promise<void> {
  // `dev` finds files afresh, so an upgrade needs no restart. There is no ETag, since sirv's is a
  // file's size and date, which two versions unpacked from tarballs can share.
  const sendFile = sirv(folder, { dev: true, gzip: true, setHeaders });
  const server = createServer((request, response) => {
    // sirv throws on a backwards range. A server may ignore ranges, and the page asks for none.
    delete request.headers.range;
    sendFile(request, response);
  });
  await about(`${host} port ${port}`, () => once(server.listen(port, host), 'listening'));
  const name = isIPv6(host) ? `[${host}]` : host;
  const url = `http://${name}:${(server.address() as AddressInfo).port}/`;
  print(`Reels & Wheels is at ${url} (Ctrl+C stops it)`);
  if (shouldOpen && !(await opens(url)))
    console.error('No browser could be opened, so open that address in yours.');
}

/** The opener may fail to start, or start and find no browser. */
async function opens(url: string): Promise<boolean> {
  try {
    const [status] = (await once(await open(url), 'exit')) as [number | null];
    return status === 0;
  } catch {
    return false;
  }
}
