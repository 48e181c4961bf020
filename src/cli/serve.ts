import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import {
  isEveryInterface,
  isLoopback,
  lanAddresses,
  LOOPBACK,
  urlOf,
} from '../server/addresses.ts';
import { pageListener } from '../server/page.ts';
import { attachRelay, type RelaySettings } from '../server/relay.ts';
import { about } from './failure.ts';
import { print } from './stdout.ts';

export interface ServeOptions {
  port: number;
  host: string;
  lan?: boolean;
  url?: string;
  redis?: string;
  open: boolean;
}

export async function serve(folder: string, options: ServeOptions): Promise<void> {
  const host = options.lan ? '0.0.0.0' : options.host;
  const { redis } = options;
  const server = createServer();
  await about(`${host} port ${options.port}`, () =>
    once(server.listen(options.port, host), 'listening'),
  );
  const { port } = server.address() as AddressInfo;
  const isEverywhere = isEveryInterface(host);
  const ownUrl = urlOf(isEverywhere ? LOOPBACK : host, port);
  const publicUrls = (): string[] => {
    if (options.url) return [options.url];
    if (isEverywhere) return lanAddresses().map((address) => urlOf(address, port));
    return isLoopback(host) ? [] : [ownUrl];
  };
  server.on(
    'request',
    pageListener({
      folder,
      publicUrl: () => publicUrls()[0] ?? null,
      ownUrl: isEverywhere && !options.url ? ownUrl : undefined,
    }),
  );

  try {
    // The address may hold a password, so no message names it.
    const adapter = redis === undefined ? undefined : await about('Redis', () => adapterFor(redis));
    attachRelay(server, { publicUrl: options.url, adapter });
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }

  const invitation = isEverywhere || options.url ? invitationTo(publicUrls()) : [];
  print([`Reels & Wheels is at ${ownUrl} (Ctrl+C stops it)`, ...invitation].join('\n'));
  // Links lead to the public address, so that is where the lists had better be kept.
  if (options.open && !(await opens(options.url ?? ownUrl)))
    console.error('No browser could be opened, so open that address in yours.');
}

async function adapterFor(url: string): Promise<RelaySettings['adapter']> {
  return (await import('../server/redis.ts')).redisAdapter(url);
}

function invitationTo([url, ...others]: string[]): string[] {
  if (!url) return ['This computer is on no network, so nobody else can open it yet.'];
  return [
    `Others can open ${url}`,
    qrCodeOf(url),
    ...(others.length > 0 ? [`If they cannot, add --url with one of: ${others.join(' ')}`] : []),
  ];
}

/** The blocks are the code's light squares, so a terminal is told to draw them white on black. */
function qrCodeOf(url: string): string {
  const blocks = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY ? blocks.replace(/.+/g, '\u001b[97;40m$&\u001b[0m') : blocks;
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
