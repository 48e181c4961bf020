/** WebKitGTK's MiniBrowser, by the WebDriver protocol. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findWebKitDriver } from '../../scripts/browsers.js';

const ENTER = '\ue007';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(findWebKitDriver(), [`--port=${port}`], { stdio: 'ignore' });
  const ask = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => ask('GET', '/status'), 30_000);
  const { sessionId } = await ask('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const post = (path, body = {}) => ask('POST', `/session/${sessionId}${path}`, body);
  const find = async (value) =>
    Object.values(await post('/element', { using: 'css selector', value }))[0];
  await post('/window/rect', { width: 1100, height: 800 });
  return {
    goto: (url) => post('/url', { url }),
    evaluate: (work, ...args) =>
      post('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    click: async (selector) => post(`/element/${await find(selector)}/click`),
    clickAt(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    type(text) {
      const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    upload: async (selector, text) => post(`/element/${await find(selector)}/value`, { text }),
    screenshot: async () =>
      Buffer.from(await ask('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      await ask('DELETE', `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
