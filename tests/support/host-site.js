/** Somebody else's site, on an origin of its own, with the element on its pages. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** What careless style sheets do. */
export const HOSTILE_STYLES = `
  html { font-size: 4px; direction: rtl }
  * { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; white-space: pre !important; cursor: wait !important;
      --gold: red !important; --key: 5px !important; --controls-height: 5px !important }
  button, canvas, div, p, section, .deck, .screen, .box { display: none !important }`;

/** `games` is the address of the built page's folder. The recordings of the tests are here too. */
export async function serveHostSite(games) {
  const files = new Map();
  const sendRecording = sirv('tests/recordings');
  // The least that docs/embedding.md says will do.
  const policy = [
    "default-src 'none'",
    `script-src ${new URL(games).origin}`,
    "connect-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "require-trusted-types-for 'script'",
  ].join('; ');
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    if (!file) return sendRecording(request, response);
    response.writeHead(200, { 'Content-Type': file.type, 'Content-Security-Policy': policy });
    response.end(file.text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const add = (type, text) => {
    const path = `/${files.size}`;
    files.set(path, { type, text });
    return origin + path;
  };
  return {
    /** Gives the address of a new page. */
    page: (body, styles = '') =>
      add(
        'text/html',
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
        <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <link rel="stylesheet" href="${add('text/css', styles)}">
        <script type="module" src="${games}element.js"></script>${body}`,
      ),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
