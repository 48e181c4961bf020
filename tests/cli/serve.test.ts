import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import jsQR from 'jsqr';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CLI, serve } from '../../scripts/serve.js';
import { lanAddresses } from '../../src/server/addresses.ts';
import { workspace } from '../support/command.ts';

const { path, run, remove } = workspace();
afterAll(remove);

async function started(...flags) {
  const server = await serve(CLI, ...flags);
  onTestFinished(() => server.stop());
  return server;
}

const textAt = async (url) => (await fetch(url)).text();
const infoOf = async ({ url }) => JSON.parse(await textAt(`${url}server.json`));

/** Each character is two squares, one above the other. */
function scanned(output) {
  const rows = output
    .match(/^[█▀▄ ]{20,}$/gm)
    .flatMap((line) => ['█▀', '█▄'].map((lit) => [...line].map((each) => lit.includes(each))));
  const [width, height] = [rows[0].length * 4, rows.length * 4];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, index) =>
    rows[Math.floor(index / 4 / width) >> 2][((index >> 2) % width) >> 2] ? 255 : 0,
  );
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' }).data;
}

test('it gives the page and nothing above it, and says when its port is taken', async () => {
  const server = await started();
  const { url } = server;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:(?!8088)\d+\/$/);
  expect(await textAt(url)).toContain('Content-Security-Policy');
  expect((await infoOf(server)).url).toBeNull();
  for (const name of ['..%2fcli.js', 'assets', 'assets/nothing.js', '%'])
    expect((await fetch(url + name)).status, name).toBe(404);
  expect(run('--port', new URL(url).port, '--no-open')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Address already in use.'),
  });
});

test.runIf(existsSync('/proc/self/fd'))(
  'it holds its count of open files through 1,000 cancelled downloads',
  async () => {
    const { url, pid } = await started();
    const sizeOf = (name) => statSync(`dist/page/assets/${name}`).size;
    const [largest] = readdirSync('dist/page/assets').sort((a, b) => sizeOf(b) - sizeOf(a));
    const openFiles = () => readdirSync(`/proc/${pid}/fd`).length;
    const cancel = async (encoding) => {
      const request = get(`${url}assets/${largest}`, { headers: { 'Accept-Encoding': encoding } });
      const [{ statusCode }] = await once(request, 'response');
      request.destroy();
      expect(statusCode).toBe(200);
    };
    await cancel('gzip');
    const before = openFiles();
    for (let count = 0; count < 1000; count++) await cancel(count % 2 ? 'gzip' : 'identity');
    await expect.poll(openFiles).toBeLessThanOrEqual(before);
  },
);

test('--url is the address in previews, and the one that the page learns', async () => {
  const server = await started('--url', 'https://example.org/games');
  expect((await infoOf(server)).url).toBe('https://example.org/games/');
  expect(await textAt(server.url)).toContain('content="https://example.org/games/preview.png"');
  expect(run('--url', 'example.org', '--no-open').stderr).toMatch(/must be a whole address/);
});

test.runIf(lanAddresses().length > 0)(
  '--lan prints an address for others, which leads this computer back to its own storage',
  async () => {
    const server = await started('--lan');
    const { url } = await infoOf(server);
    expect(url).toBe(server.url.replace('127.0.0.1', lanAddresses()[0]));
    expect(server.output).toContain(`Others can open ${url}`);
    expect(scanned(server.output)).toBe(url);
    expect((await fetch(`${url}?game=wheel`)).url).toBe(`${server.url}?game=wheel`);
    const proxied = await fetch(url, { headers: { 'X-Forwarded-For': '192.0.2.7' } });
    expect([proxied.url, proxied.status]).toEqual([url, 200]);
  },
);

test('the Wi-Fi’s address comes before a container’s or a VPN’s', () => {
  const at = (address, more) => [{ address, family: 'IPv4', internal: false, ...more }];
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
    eth0: at('169.254.3.3'),
    'Wi-Fi': [...at('fe80::1', { family: 'IPv6' }), ...at('10.0.0.7')],
  };
  expect(lanAddresses(interfaces)).toEqual(['10.0.0.7', '192.168.80.1', '172.17.0.1']);
});

test('site writes the page with whole addresses and no rooms, and replaces one only when told', () => {
  const args = ['site', '--out', 'www/games', '--url', 'https://example.org/games/'];
  expect(run(...args).status).toBe(0);
  const read = (name) => readFileSync(path(`www/games/${name}`));
  expect(String(read('index.html'))).toContain('content="https://example.org/games/preview.png"');
  expect(gunzipSync(read('index.html.gz'))).toEqual(read('index.html'));
  expect(JSON.parse(read('server.json')).rooms).toBe(false);
  expect(read('sw.js')).toEqual(readFileSync('dist/page/sw.js'));
  expect(run(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(/add --force/) });
  expect(run(...args, '--force').status).toBe(0);
});
