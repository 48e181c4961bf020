/** Answers the requests for the page's files. */
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { SERVER_FILE, type ServerInfo } from '../rooms/server-info.ts';
import { isFromItself } from './addresses.ts';
import { withWholeAddresses } from './previews.ts';

export interface PageSettings {
  folder: string;
  /** Asked each time, since a laptop's address changes with its network. */
  publicUrl(): string | null;
  /** The address under which this computer's own browser keeps its lists, if it has a second. */
  ownUrl: string | undefined;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

export function pageListener(settings: PageSettings): RequestListener {
  const compress = compression({ threshold: 0 }) as Middleware;
  // A file's size and date, of which these would be made, can be alike in two versions' tarballs.
  const sendFile = serveStatic(settings.folder, {
    etag: false,
    lastModified: false,
    cacheControl: false,
    acceptRanges: false,
    redirect: false,
    extensions: ['html'],
  });
  return (request, response) => {
    const fail = (status: number): void =>
      void response.writeHead(status, { 'Cache-Control': 'no-cache' }).end();
    const [path = '', query = ''] = (request.url ?? '').split(/(?=\?)/, 2);
    // So that a page of any origin can load the element.
    if (path !== `/${SERVER_FILE}`) response.setHeader('Access-Control-Allow-Origin', '*');
    // Only the files in assets/ are named after their contents.
    const lasting = path.startsWith('/assets/');
    response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    compress(request, response, () => {
      if (path === `/${SERVER_FILE}`) sendInfo(response, settings);
      else if (path === '/' || path === '/index.html')
        sendPage(request, response, query, settings).catch(() => fail(404));
      else sendFile(request, response, () => fail(404));
    });
  };
}

function sendInfo(response: ServerResponse, settings: PageSettings): void {
  const info: ServerInfo = { url: settings.publicUrl(), rooms: true };
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify(info));
}

async function sendPage(
  request: IncomingMessage,
  response: ServerResponse,
  query: string,
  settings: PageSettings,
): Promise<void> {
  const isGuest = (new URLSearchParams(query).get('room') ?? 'new') !== 'new';
  // Storage goes by address, so a result that is opened here must open where the lists are. The
  // browser carries the link's fragment over.
  if (settings.ownUrl && !isGuest && isFromItself(request)) {
    response.writeHead(302, { Location: settings.ownUrl + query }).end();
    return;
  }
  const html = await readFile(join(settings.folder, isGuest ? 'join.html' : 'index.html'), 'utf8');
  const url = settings.publicUrl();
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(url ? withWholeAddresses(html, url) : html);
}
